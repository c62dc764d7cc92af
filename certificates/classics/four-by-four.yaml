format: 1
title: Four in a row on 4x4 is a draw
note: >
  The result is folklore, and the defence is our own. The game has 32 symmetries, some of which
  exchange the corners with the central cells. So there are only two first moves, and one reply to
  each leaves a pairing.

game: {board: {square: 4}, goal: {row: 4}}

defence:
  cases:
    - name: diagonal
      at: a1
      play: d1
      figure: |
        X e f O
        g d f g
        a b d b
        a e c c
      pairs: [a, b, c, d, e, f, g]
    - name: edge
      at: b1
      play: a1
      figure: |
        O X f d
        b a f b
        e g e d
        g a c c
      pairs: [a, b, c, d, e, f, g]

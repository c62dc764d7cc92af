format: 1
title: Tic-tac-toe is a draw
note: >
  The result is folklore, and the defence is our own. The defender takes the centre if he can, and
  else a corner. A move with no case is an image of one that has, or lets him win at once. The
  cells are a1 at the top left to c3 at the bottom right.

game: {board: {square: 3}, goal: {row: 3}}

defence:
  cases:
    - name: centre
      at: b2
      play: a1
      figure: |
        O a b
        . X c
        . . b
      cases:
        - name: a
          play: b3
          cases:
            - {at: c1, play: a3}
            - {at: a3, play: c1, pairs: [[a2, c2]]}
            - {at: a2, play: c2, pairs: [[c1, a3]]}
            - {at: otherwise, line: [a2, a3, c1]}
        - {name: b, line: [a3, a2, c2], pairs: [[b1, b3]]}
        - {name: c, line: [a2, a3, c1, b1, b3]}

    - name: corner
      at: a1
      play: b2
      figure: |
        X a b
        . O a
        . . c
      cases:
        - {name: a, play: c1, pairs: [[a2, a3], [b3, c3]]}
        - {name: b, line: [b1, b3, a3], pairs: [[c2, c3]]}
        - {name: c, line: [b1, b3, a3], pairs: [[c1, c2]]}

    - name: edge
      at: b1
      play: b2
      figure: |
        a X .
        . O a
        b c .
      cases:
        - {name: a, as: corner/a}
        - {name: b, play: a1, pairs: [[b3, c3], [c1, c2]]}
        - {name: c, play: a1, pairs: [[a3, c3], [c1, c2]]}

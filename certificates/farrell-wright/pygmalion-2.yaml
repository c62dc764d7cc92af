format: 1
title: Pygmalion II
source: 'Farrell and Wright, "Pygmalion: a Pappus Word Game" (Word Ways)'
note: >
  Rebuilt from the paper's prose, without its figures. The moves are the paper's, except where it
  says to play sensibly: that is left to search.
  This is the strategy of Pygmalion I, with each word replaced by the letter in its place.
# That is claim P6. P1 to P7 are the claims in docs/papers.md.
game:
  words: [GIN, GYM, IMP, LAG, MOA, OIL, PAN, PLY, YON]
  take: letters   # spelling a word wins
  layout: |       # the lines are the columns and the wrapped diagonals, not the rows
    G O P
    I A Y
    N M L

claim:
  moves: 4
  samples:        # P7
    - {game: [Y, N, P, L, M], ends: double_threat}
    - {game: [Y, N, G, M, L], ends: double_threat}
    - {game: [Y, I, A, M, P], ends: double_threat}

strategy:
  play: Y
  or_symmetric: all     # P1: no point is better than another
  replies:
    # Red is on a line with Blue. Its third point is O.
    - name: "1"
      at: [N]
      claim: {moves: 4}
      either:           # P2: either other point of O's row
        # P3: Red is forced into N's row, and that row's last point is a double threat.
        - {line: [P, L, M], forced: true}
        - {line: [G, M, L], forced: true}

    # Red is in Blue's row.
    - name: "2"
      at: [I]
      claim: {moves: 4}
      play: A           # P4: the row's third point,
      only: true        # P5: which is the only winning move,
      replies:
        - at: otherwise
          finish: 2     # and then Blue plays sensibly.

format: 1
title: Pygmalion I
source: 'Farrell and Wright, "Pygmalion: a Pappus Word Game" (Word Ways)'
note: >
  Rebuilt from the paper's prose, without its figures. The moves are the paper's, except where it
  says to play sensibly: that is left to search.
# P1 to P7 are the claims in docs/papers.md.
game:
  words: [GIN, GYM, IMP, LAG, MOA, OIL, PAN, PLY, YON]
  take: words     # three that share a letter win
  layout: |       # the lines are the columns and the wrapped diagonals, not the rows
    PLY GIN MOA
    YON IMP LAG
    GYM OIL PAN

claim:
  moves: 4
  samples:        # P7
    - {game: [LAG, GYM, MOA, PAN, OIL], ends: double_threat}
    - {game: [LAG, GYM, PLY, OIL, PAN], ends: double_threat}
    - {game: [LAG, YON, IMP, OIL, MOA], ends: double_threat}

strategy:
  play: LAG
  or_symmetric: all     # P1: no point is better than another
  replies:
    # Red is on a line with Blue. Its third point is GIN.
    - name: "1"
      at: [GYM]
      claim: {moves: 4}
      either:           # P2: either other point of GIN's row
        # P3: Red is forced into GYM's row, and that row's last point is a double threat.
        - {line: [MOA, PAN, OIL], forced: true}
        - {line: [PLY, OIL, PAN], forced: true}

    # Red is in Blue's row.
    - name: "2"
      at: [YON]
      claim: {moves: 4}
      play: IMP         # P4: the row's third point,
      only: true        # P5: which is the only winning move,
      replies:
        - at: otherwise
          finish: 2     # and then Blue plays sensibly.

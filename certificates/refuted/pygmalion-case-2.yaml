format: 1
title: Pygmalion I, with another move in case 2
note: >
  Must be refuted. When Red is in Blue's row, only the row's third point wins. Here Blue takes a
  point on a line with his first instead, and no play afterwards can force a win.

game:
  words: [GIN, GYM, IMP, LAG, MOA, OIL, PAN, PLY, YON]
  take: words     # three that share a letter win
  layout: |       # the lines are the columns and the wrapped diagonals, not the rows
    PLY GIN MOA
    YON IMP LAG
    GYM OIL PAN

strategy:
  play: LAG
  replies:
    - name: "1"
      at: [GYM]
      line: [MOA, PAN, OIL]
    - name: "2"
      at: [YON]
      play: GIN
      replies:
        - at: otherwise
          finish: 3

# expect: 6:9: a lower-case x is a label, and nothing uses it
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  figure: |
    (.) x o
  finish: 3

# expect: 7:9: 'a' labels 2 cells, and a move is one
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  figure: |
    (a) a
  play: a

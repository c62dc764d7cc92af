# expect: 5:11: the figure has 2 cells and the board (square 4x4) has 16
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  figure: |
    . .
  finish: 3

# expect: 6:5: this cell of the figure, [-1, 0], is off the board
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  figure: |
    . (.)
  finish: 3

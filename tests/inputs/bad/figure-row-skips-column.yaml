# expect: 8:11: ragged figure: 'X' is cell 2 of its row, but is not under cell 2
format: 1
game:
  board: {square: 4}
  goal:
    figure: |
      X X X
      X   X X
strategy: {finish: 3}

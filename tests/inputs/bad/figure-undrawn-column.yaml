# expect: 7:13: ragged figure: the gap before the column of 'X' is wider than others
format: 1
game:
  board: {square: 4}
  goal:
    figure: |
      X X   X
strategy: {finish: 3}

# expect: 8:8: ragged figure: this row does not start under those above; indentation does not move a row, so pad it with `.` or `-`; try spaces in place of the tabs
format: 1
game:
  board: {square: 4}
  goal:
    figure: |
      X X
      	X X
strategy: {finish: 3}

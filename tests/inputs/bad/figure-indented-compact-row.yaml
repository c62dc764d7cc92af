# expect: 8:8: ragged figure: this row does not start under those above
format: 1
game:
  board: {square: 4}
  goal:
    figure: |
      XX
       XX
strategy: {finish: 3}

# expect: 8:9: ragged figure: this row does not start under those above
format: 1
game:
  board: {square: 4}
  goal:
    figure: |
      (X)
        X
strategy: {finish: 3}

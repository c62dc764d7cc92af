# expect: 8:8: ragged figure: this row does not start under those above
format: 1
game:
  board: {triangle: 4}
  goal:
    figure: |
      ^v
       v^
strategy: {finish: 3}

# expect: 7:9: this triangle points the wrong way
format: 1
game:
  board: {triangle: 3}
  goal:
    figure: |
      ^ ^
strategy: {finish: 3}

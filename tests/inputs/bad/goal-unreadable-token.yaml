# expect: 7:9: cannot read '?' here
format: 1
game:
  board: {square: 4}
  goal:
    figure: |
      X ? X
strategy: {finish: 3}

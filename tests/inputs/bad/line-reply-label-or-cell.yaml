# expect: 7:13: this could be a cell or two labels
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  figure: |
    (1) 2 3 4
  line: [1, [2, 3], 4]

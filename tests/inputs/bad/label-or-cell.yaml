# expect: 7:11: this could be a cell or two labels
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  figure: |
    (1) 2
  one_of: [1, 2]

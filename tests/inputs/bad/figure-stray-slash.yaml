# expect: 6:9: a / in a figure must stand between two labels
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  figure: |
    (.) a/
  finish: 3

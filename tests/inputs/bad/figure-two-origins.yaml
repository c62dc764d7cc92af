# expect: 6:9: a second cell in parentheses
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  figure: |
    (.) (.)
  finish: 3

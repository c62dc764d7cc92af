# expect: 6:9: shows a defender's stone on [1, 0]
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  figure: |
    (.) O
  finish: 3

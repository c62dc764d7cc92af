# expect: 7:9: ragged figure: this row has 2 cells and the first has 3
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  figure: |
    (.) . .
     .  .
  finish: 3

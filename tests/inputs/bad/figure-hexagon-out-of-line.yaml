# expect: 7:6: ragged figure: 'a' is out of line
format: 1
game: {board: {hexagon: 2}, goal: I3}
strategy:
  figure: |
    (.)
     a
  finish: 3

# expect: 7:5: write `|2` for `|`
format: 1
game: {board: {hexagon: 2}, goal: I3}
strategy:
  figure: |
      .
    .   .
  finish: 3

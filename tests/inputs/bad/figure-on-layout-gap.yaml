# expect: 6:7: the layout has no cell here
format: 1
game: {cells: [a, b, c], sets: [[a, b], [a, c]], layout: "a - b c"}
strategy:
  figure: |
    . . . -
  finish: 3

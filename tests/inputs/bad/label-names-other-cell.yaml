# expect: 6:5: the label 'b' is the name of another cell
format: 1
game: {cells: [a, b, c], sets: [[a, b], [a, c]], layout: "a - b c"}
strategy:
  figure: |
    b - . .
  finish: 3

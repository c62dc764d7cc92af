# expect: 8:7: ragged figure: this row does not start under those above
format: 1
game:
  cells: [a, b, c, d]
  sets: [[a, b], [a, c]]
  layout: |
    a b
      c d
strategy: {play: a}

# expect: 7:9: the layout shows a twice
format: 1
game:
  cells: [a, b]
  sets: []
  layout: |
    a b a
strategy: {finish: 3}

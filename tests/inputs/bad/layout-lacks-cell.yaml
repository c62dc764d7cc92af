# expect: 3:41: the layout must show every cell; add b
format: 1
game: {cells: [a, b], sets: [], layout: a}
strategy: {finish: 3}

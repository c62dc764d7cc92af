# expect: 4:18: no cell is called 'e'; the cells are a, b, c, d
format: 1
game: {cells: [a, b, c, d], sets: [[a, b], [a, c]]}
strategy: {play: e}

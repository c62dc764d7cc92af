# expect: 4:18: a cell is a pair of coordinates
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {play: [1, 1, 1]}

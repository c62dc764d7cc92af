# expect: 3:52: a coordinate must be a whole number from -500 to 500
format: 1
game: {board: {square: 4}, goal: {cells: [[0, 0], [501, 0]]}}
strategy: {finish: 3}

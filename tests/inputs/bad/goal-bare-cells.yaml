# expect: 3:34: write a goal's cells as {cells:
format: 1
game: {board: {square: 4}, goal: [[0, 0], [1, 0]]}
strategy: {finish: 3}

# expect: 3:28: the board's size must be a whole number from 1 to 501
format: 1
game: {board: {square: [4, 0]}, goal: I3}
strategy: {finish: 3}

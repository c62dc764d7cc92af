# expect: 3:45: `limit` must be a whole number from 1
format: 1
game: {board: {square: 4}, goal: I3, limit: 0}
strategy: {finish: 3}

# expect: 4:20: `finish` must be a whole number
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {finish: -1}

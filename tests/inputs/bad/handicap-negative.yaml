# expect: 3:48: `handicap` must be a whole number
format: 1
game: {board: {square: 4}, goal: I3, handicap: -1}
strategy: {finish: 3}

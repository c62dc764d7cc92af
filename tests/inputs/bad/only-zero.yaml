# expect: 4:32: `only`, unless true or false, must be a whole number
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {play: [1, 1], only: 0}

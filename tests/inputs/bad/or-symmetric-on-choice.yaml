# expect: 4:28: `or_symmetric` does not go with `one_of`
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {one_of: [1, 1], or_symmetric: all}

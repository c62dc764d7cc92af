# expect: 2:1: the key `strategy` is missing
format: 1
game: {board: {square: 4}, goal: I3}

# expect: 3:24: more cells than the limit of 2048
format: 1
game: {board: {square: 46}, goal: I3}
strategy: {finish: 3}

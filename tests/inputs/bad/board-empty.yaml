# expect: 3:15: a board needs `hexagon`
format: 1
game: {board: {}, goal: I3}
strategy: {finish: 3}

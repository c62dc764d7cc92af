# expect: 4:22: that is a Unicode minus
format: 1
game: {board: {hexagon: 2}, goal: I3}
strategy: {play: [0, −1]}

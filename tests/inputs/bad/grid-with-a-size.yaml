# expect: 3:27: `grid` goes with `cells` or `figure`
format: 1
game: {board: {square: 4, grid: square}, goal: I3}
strategy: {finish: 3}

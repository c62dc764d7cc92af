# expect: 3:46: `cells` lists [0, 0] twice
format: 1
game: {board: {grid: square, cells: [[0, 0], [0, 0]]}, goal: I3}
strategy: {finish: 3}

# expect: 3:41: 'tic' is the name of another square shape
format: 1
game: {board: {square: 4}, goal: {name: tic, cells: [[0, 0], [1, 0], [1, 1]]}}
strategy: {finish: 3}

# expect: 3:28: `board` and `cells` cannot stand together
format: 1
game: {board: {square: 4}, cells: [a]}
strategy: {finish: 3}

# expect: 3:34: no square shape is called 'propeller'
format: 1
game: {board: {square: 4}, goal: propeller}
strategy: {finish: 3}

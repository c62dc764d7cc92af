# expect: 3:28: `sets` needs `cells`
format: 1
game: {board: {square: 4}, sets: []}
strategy: {finish: 3}

# expect: 3:34: `goal` is empty
format: 1
game: {board: {square: 4}, goal: []}
strategy: {finish: 3}

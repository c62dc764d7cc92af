# expect: 3:46: `stones` is a pair
format: 1
game: {board: {square: 4}, goal: I3, stones: 2}
strategy: {finish: 3}

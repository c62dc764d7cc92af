# expect: 4:26: `play` and `finish` cannot stand together
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {play: [1, 1], finish: 3}

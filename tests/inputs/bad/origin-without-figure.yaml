# expect: 4:12: `origin` needs a `figure`
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {origin: [1, 1], finish: 3}

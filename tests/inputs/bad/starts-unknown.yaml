# expect: 3:46: `starts` cannot be
format: 1
game: {board: {square: 4}, goal: I3, starts: white}
strategy: {finish: 3}

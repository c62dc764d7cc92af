# expect: 3:50: `limit` cannot stand with `turns`
format: 1
game: {board: {square: 4}, goal: I3, turns: ADA, limit: 2}
strategy: {finish: 3}

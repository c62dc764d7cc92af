# expect: 3:20: `goal` needs a `board`
format: 1
game: {cells: [a], goal: I3}
strategy: {finish: 3}

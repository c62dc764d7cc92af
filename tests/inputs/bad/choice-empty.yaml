# expect: 4:20: this choice is empty
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {either: []}

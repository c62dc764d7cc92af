# expect: 4:35: `replies` belongs inside each of these choices
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {either: [{finish: 3}], replies: []}

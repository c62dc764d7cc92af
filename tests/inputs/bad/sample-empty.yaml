# expect: 4:19: a sample game is empty
format: 1
game: {board: {square: 4}, goal: I3}
claim: {samples: [[]]}
strategy: {finish: 3}

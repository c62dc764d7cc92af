# expect: 4:72: has no move count of its own
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {one_of: [1, 1], replies: [{at: otherwise, finish: 2, claim: {moves: 3}}]}

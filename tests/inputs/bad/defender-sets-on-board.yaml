# expect: 3:38: is for games with no `board`
format: 1
game: {board: {square: 4}, goal: I3, defender_sets: []}
strategy: {finish: 3}

# expect: 3:51: needs `rules: strong`
format: 1
game: {rules: weak, board: {square: 4}, goal: I3, defender_goal: L4}
strategy: {finish: 3}

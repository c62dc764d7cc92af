# expect: 5:28: `exits` needs `to_move: defender`
format: 1
game: {board: {square: 4}, goal: I3}
lemmas:
  - {name: a, own: [0, 0], exits: [1, 0], finish: 2}
strategy: {finish: 3}

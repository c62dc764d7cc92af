# expect: 5:47: `play` cannot start a lemma with the defender to move
format: 1
game: {board: {square: 4}, goal: I3}
lemmas:
  - {name: a, own: [0, 0], to_move: defender, play: [1, 0]}
strategy: {finish: 3}

# expect: 6:19: lemma a has the defender to move
format: 1
game: {board: {square: 4}, goal: I3}
lemmas:
  - {name: a, own: [0, 0], to_move: defender}
strategy: {lemma: a}

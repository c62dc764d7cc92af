# expect: 5:48: `only` cannot stand in a lemma
format: 1
game: {board: {square: 4}, goal: I3}
lemmas:
  - {name: a, own: [0, 0], play: [1, 0], only: true}
strategy: {finish: 3}

# expect: 5:5: lemma a has no attacker's stone
format: 1
game: {board: {square: 4}, goal: I3}
lemmas:
  - {name: a, play: [0, 0]}
strategy: {finish: 3}

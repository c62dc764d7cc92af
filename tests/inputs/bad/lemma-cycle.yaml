# expect: 6:35: cycle: this uses a lemma or case that leads back
format: 1
game: {board: {square: 4}, goal: I3}
lemmas:
  - {name: a, own: [0, 0], lemma: b}
  - {name: b, own: [0, 0], lemma: a}
strategy: {finish: 3}

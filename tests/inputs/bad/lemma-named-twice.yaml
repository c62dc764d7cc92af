# expect: 6:12: a second lemma is called 'a'
format: 1
game: {board: {square: 4}, goal: I3}
lemmas:
  - {name: a, own: [0, 0], finish: 2}
  - {name: a, own: [0, 0], finish: 2}
strategy: {finish: 3}

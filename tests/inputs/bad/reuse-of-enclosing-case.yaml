# expect: 7:70: cycle: this uses a lemma or case that leads back
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  play: [1, 1]
  replies:
    - {name: a, at: [0, 0], play: [1, 2], replies: [{at: [3, 3], as: a}]}

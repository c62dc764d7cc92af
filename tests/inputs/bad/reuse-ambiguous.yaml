# expect: 9:24: 'a' could be case a (line 7) or a (line 8)
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  play: [1, 1]
  replies:
    - {name: a, at: [0, 0], play: [1, 2]}
    - {name: a, at: [0, 1], play: [1, 2]}
    - {at: [0, 2], as: a}

# expect: 7:33: cycle: this reuses a case that leads back
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  play: [1, 1]
  replies:
    - {name: a, at: [0, 0], as: b}
    - {name: b, at: [0, 1], as: a}

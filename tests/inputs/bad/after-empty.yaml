# expect: 7:27: `after` is empty
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  play: [1, 1]
  replies:
    - {at: [0, 0], after: [], finish: 2}

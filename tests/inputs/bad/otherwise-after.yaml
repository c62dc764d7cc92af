# expect: 7:23: `after` cannot go with `otherwise`
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  play: [1, 1]
  replies:
    - {at: otherwise, after: [0, 0], finish: 2}

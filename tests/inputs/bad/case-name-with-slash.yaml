# expect: 7:7: a name cannot hold /
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  play: [1, 1]
  replies:
    - {name: a/b, at: [0, 0], finish: 2}

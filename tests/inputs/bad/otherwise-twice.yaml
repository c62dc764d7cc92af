# expect: 8:12: a second `otherwise`
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  play: [1, 1]
  replies:
    - {at: otherwise, finish: 2}
    - {at: otherwise, finish: 3}

# expect: 7:24: no other case is called 'a'
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  play: [1, 1]
  replies:
    - {at: [0, 0], as: a}

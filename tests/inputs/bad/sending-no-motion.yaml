# expect: 8:24: no motion sends these cells so
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  play: [1, 1]
  replies:
    - {name: a, at: [0, 0], play: [1, 2]}
    - {as: a, sending: [[[0, 0], [0, 0]], [[1, 0], [2, 0]]]}

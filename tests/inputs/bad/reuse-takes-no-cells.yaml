# expect: 8:16: case a lists no cells to take over
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  play: [1, 1]
  replies:
    - {name: a, at: otherwise, finish: 2}
    - {mirror: a}

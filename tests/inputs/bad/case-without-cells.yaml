# expect: 7:7: this case lists no replies
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  play: [1, 1]
  replies:
    - {name: a, finish: 2}

# expect: 8:27: `except` needs the reused case to start with one move
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  play: [1, 1]
  replies:
    - {name: a, at: [0, 0], finish: 2}
    - {at: [0, 1], as: a, except: []}

# expect: 6:5: this triangle points the wrong way: [-1, 2] points down
format: 1
game: {board: {triangle: 4}, goal: triamond}
strategy:
  figure: |
    ^ (1) ^
  origin: [0, 2]
  play: 1

# expect: 8:23: no upright middle line
format: 1
game: {cells: [a, b, c, d], sets: [[a, b], [a, c]]}
strategy:
  play: a
  replies:
    - {name: x, at: d, play: b}
    - {at: b, mirror: x}

# expect: 8:24: no symmetry of the game sends
format: 1
game: {cells: [a, b, c, d], sets: [[a, b], [a, c]]}
strategy:
  play: a
  replies:
    - {name: x, at: d, play: b}
    - {as: x, sending: [[a, d]]}

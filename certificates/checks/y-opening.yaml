format: 1
title: Hexagonal Y, best play after the opening
note: >
  A opens in the centre and takes the lower neighbour, as in the paper. Search plays the rest, so
  each case's count is the fewest that this opening allows.

game:
  board: {hexagon: 5}
  goal: Y

strategy:
  play: [0, 0]
  replies:
    - name: neighbour
      at: [[0, -1]]
      play: [0, 1]
      replies: [{at: otherwise, finish: 6}]
    - name: other
      at: [[0, -4], [-1, -3], [0, -3], [-2, -2], [-1, -2], [0, -2], [-1, -1]]
      play: [0, 1]
      replies: [{at: otherwise, finish: 5}]

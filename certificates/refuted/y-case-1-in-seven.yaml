format: 1
title: Hexagonal Y, case 1 in seven moves
note: >
  Must be refuted. After the paper's opening, the reply of class e leaves no win in seven moves.

game:
  board: {hexagon: 5}
  goal: Y

strategy:
  play: [0, 0]
  replies:
    - name: neighbour
      at: [[0, -1]]
      play: [0, 1]
      replies: [{at: otherwise, finish: 5}]
    - name: other
      at: [[0, -4], [-1, -3], [0, -3], [-2, -2], [-1, -2], [0, -2], [-1, -1]]
      play: [0, 1]
      replies: [{at: otherwise, finish: 5}]

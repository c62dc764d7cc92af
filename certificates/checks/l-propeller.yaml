format: 1
title: Hexagonal L, from a propeller
note: >
  With all three ends of a propeller open and A to move, he takes one and threatens both others.

game:
  board: {hexagon: 5}
  goal: L
  attacker: [[0, 0], [0, 1], [1, -1], [-1, 0]]

claim: {moves: 2}

strategy:
  play: [0, 2]
  forced: true

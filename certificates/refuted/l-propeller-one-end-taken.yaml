format: 1
title: Hexagonal L, from a propeller with one end taken
note: >
  Must be refuted. With one end of the propeller taken, A has no double threat.

game:
  board: {hexagon: 5}
  goal: L
  attacker: [[0, 0], [0, 1], [1, -1], [-1, 0]]
  defender: [[2, -2]]

strategy:
  finish: 2

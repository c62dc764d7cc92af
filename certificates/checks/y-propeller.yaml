format: 1
title: Hexagonal Y, the propeller lemma
note: >
  A completes a propeller with two of its three ends open, and every reply loses at once. Rebuilt
  without the paper's figure.

game:
  board: {hexagon: 5}
  goal: Y
  attacker: [[0, 0], [1, -1], [-1, 0]]
  defender: [[0, 2]]

claim: {moves: 2}

strategy:
  play: [0, 1]
  forced: true

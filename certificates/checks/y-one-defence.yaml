format: 1
title: Hexagonal Y, three cells in open space
note: >
  Against three cells of a propeller in open space, every reply but the fourth cell loses to the
  propeller. Rebuilt without the paper's figure.

game:
  board: {hexagon: 5}
  goal: Y
  attacker: [[0, 0], [1, -1]]

lemmas:
  - {name: arm, own: [[0, 0], [1, -1], [-1, 0]], play: [0, 1], forced: true}

strategy:
  play: [-1, 0]
  forced: arm
  replies:
    - name: defence
      at: [[0, 1]]
      finish: 5

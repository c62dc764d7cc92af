format: 1
title: Hexagonal Z, three cells against two distant stones
note: >
  A mistake made on purpose. The lemma on three cells is played against two stones that are far from
  them, but close to each other. It needs the defender to be far from a Z of his own. Rebuilt without
  the paper's figure.

game:
  board: {hexagon: 6}
  goal: Z
  attacker: [[0, 0], [1, -1]]
  defender: [[-4, 4], [-3, 5]]

lemmas:
  - name: fork
    own: [[0, 0], [0, 1], [1, -1], [-1, 0]]
    open: [[0, 2], [1, 2], [-1, 3]]
    play: [0, 2]
    forced: true
  # The fourth cell wins if two forks are open: the other two, or its own and another.
  - name: arm
    own: [[0, 0], [1, -1], [-1, 0]]
    open: [[0, 1], [2, -2], [3, -2], [2, -3], [-2, 0], [-3, 1], [-2, -1]]
    play: [0, 1]
    forced: fork
  - name: arm-end
    own: [[0, 0], [1, -1], [-1, 0]]
    open: [[0, 1], [0, 2], [1, 2], [-1, 3], [-2, 0], [-3, 1], [-2, -1]]
    play: [0, 1]
    forced: fork

strategy:
  play: [-1, 0]
  forced: [arm, arm-end]
  replies:
    - name: defence
      at: [[0, 1]]
      finish: 5

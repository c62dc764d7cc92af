format: 1
title: Hexagonal Y, the line for 3i played after 3j
note: >
  A mistake made on purpose. This is the position of case 1/e/3j in the strategy for Y, rebuilt
  without the paper's figure, with the line of case 3i. The defender's stones grow into a Y of his
  own. Under weak rules the same line wins.

game:
  rules: strong
  board: {hexagon: 5}
  goal: Y
  attacker: [[0, 0], [0, 1], [1, 1]]
  defender: [[0, -1], [-1, 1], [-1, 2]]

# Three cells of a propeller with two ends open threaten the fourth.
lemmas:
  - name: arm
    figure: |
      +       .       +
          X       X
      .       X       .
          .       .
      .       1       .
    play: 1
    forced: true
  - name: arm-end
    figure: |
      +       .       .
          X       X
      .       X       .
          .       .
      .       1       .
          .       .
      .       +       .
    play: 1
    forced: true

strategy:
  figure: |2
        O       .
    .       .
       (X)      4*
    O       4
        X       5
    O       X
        6       .
    .       5*
  line: [4, 4*, 5, 5*, 6]

format: 1
title: Hexagonal Z
source: 'Inagaki and Matsuura, "Winning Strategies for Hexagonal Polyomino Achievement" (2007)'
note: >
  Rebuilt from the paper's prose, without its figures. The shape, too, is identified from the
  prose. The opening, the lemmas, the classes and their move counts follow the paper. The cells
  of each class and the moves from the third on were found by search, so this shows that a
  strategy with the paper's count exists, not that the paper's figures are right.

game:
  rules: strong
  board: {hexagon: 6}
  goal: Z

claim: {moves: 7}

# In the figures X is A's stone and O is B's.
lemmas:
  # Against three cells of a propeller in open space B has one defence: the fourth.
  - name: one-defence
    to_move: defender
    figure: |2
          +       .       +
      .       .       .       .
          +       .       +
      +       X       X       +
          .       X       .
      .       .       .       .
          .       e       .
      .       .       .       .
          .       +       .
      .       +       +       .
    exits: e
    forced: arm

  # With a B stone near, on one of the three forks, he has a few.
  - name: few-defences
    to_move: defender
    figure: |2
          e       .
      .       .       .
          e       .
      e       X       X
          .       X
      .       .       .
          .       e
      .       .       .
          .       e
      .       e       e
    exits: e
    forced: arm

  # Both rest on these. A lengthens an arm of a propeller, and threatens a Z on either side.
  - name: fork
    figure: |
      X       X
          X
      .       .
          X
      .       .
          1
      +       +
    play: 1
    forced: true

  # So three cells of a propeller threaten the fourth.
  - name: arm
    figure: |
      X       X
          X
      .       .
          1
    play: 1
    forced: fork

strategy:
  # Up to symmetry, B's first move is one of eleven cells. A answers with the lower neighbour.
  figure: |
    -       1
        1
    1       1
        1
    1       1
        1
    .       1
        1
    .       1
        .
    .      (X)
  play: [0, 0]
  replies:
    - name: "1"
      figure: |2
                            c
                        c       d
                    c       c       d
                c       c       d       d
            c       c       c       d       d
        c       c       c       d       d       d
            c       c       c       d       d
        c       c       c       d       d       d
            c       c       c       d       d
        c       c       c       d       d       d
            c       c       X       d       d
        a       a       a       b       b       b
            a       a       X       b       b
        a       a       a       b       b       b
            a       a       a       b       b
        a       a       a       b       b       b
            a       a       a       b       b
                a       a       b       b
                    a       a       b
                        a       b
                            a
      play: [0, 1]
      replies:
        - name: a
          claim: {moves: 7}
          play: [1, -1]
          replies:
            - at: otherwise
              one_of:
                - play: [1, -2]
                  replies:
                    - {at: [[-1, 1], [-1, 2]], line: [[2, -3], [1, 0], [2, -4]]}
                    - {at: otherwise, line: [[-1, 2], [-1, 1], [2, -3]]}
                - {line: [[2, -2], [2, -3], [0, 2], [[-1, 3], [3, -2], [-1, 0], [1, 2]], [1, 0]]}
                - play: [-1, 2]
                  replies:
                    - {at: otherwise, play: [1, -2]}
                - play: [2, -1]
                  replies:
                    - {at: otherwise, line: [[3, -1], [4, -2], [-1, 1]]}

        # b mirrors a, but B's first stone is on this side, so it needs a line of its own.
        - name: b
          claim: {moves: 7}
          play: [-1, 0]
          replies:
            - at: otherwise
              one_of:
                - play: [1, 1]
                  replies:
                    - {at: otherwise, play: [-1, -1]}
                - {line: [[-2, 0], [-2, -1], [0, 2], [[1, 2], [1, -1], [-3, 1], [-1, 3]], [-1, 1]]}
                - play: [0, -1]
                  replies:
                    - at: [[1, -2], [-1, 1], [-1, 2], [-2, 3], [-2, 4]]
                      play: [1, -1]
                      replies:
                        - {at: [[-2, -1], [-2, 0], [-3, 1], [2, -3]], play: [3, -2]}
                        - {at: [[2, -2], [3, -2]], play: [-3, 1]}
                    - {at: otherwise, line: [[-1, 2], [1, -2], [-2, 3]]}
                - play: [1, -1]
                  replies:
                    - at: [[2, -3], [2, -2], [3, -2]]
                      play: [-1, 2]
                      lemmas: []
                      replies:
                        - {at: [[1, -2], [0, -1], [-1, 1]], play: [-1, 3]}
                        - {at: otherwise, play: [1, -2]}
                - play: [-2, 1]
                  replies:
                    - {at: otherwise, line: [[1, 0], [2, -1], [-3, 2]]}
                - play: [-1, -1]
                  replies:
                    - {at: otherwise, play: [-2, -1]}
                - play: [-1, 1]
                  replies:
                    - at: [[-2, -1], [-2, 0], [-2, 1], [0, 2]]
                      play: [0, -1]
                      lemmas: []
                      replies:
                        - {at: [[1, -3], [0, -2], [1, -2]], play: [-2, 3]}
                        - {at: otherwise, play: [1, -3]}
                    - at: [[-1, 2]]
                      play: [-2, 1]
                      replies:
                        - {at: [[-2, -1], [-2, 0], [0, 2]], play: [1, 0]}
                        - {at: otherwise, play: [-2, 0]}
                    - {at: otherwise, line: [[-2, 0], [-2, -1], [0, 2]]}

        # c also serves when both of B's stones are among the eleven.
        - name: c
          claim: {moves: 7}
          play: [-1, 2]
          replies:
            - at: otherwise
              one_of:
                - {line: [[-2, 4], [-2, 3], [-1, 3], [-1, 1], [1, -1]]}
                - play: [1, -1]
                  replies:
                    - {at: [[-2, -1], [0, -2], [2, -3], [-1, 0], [2, -2]], play: [-1, 3]}
                    - {at: otherwise, line: [[1, -2], [-1, 1], [2, -3]]}
                - {play: [-2, 3]}
                - play: [-1, 0]
                  replies:
                    - {at: [[0, 2], [1, 2]], line: [[1, 1], [[3, 0], [2, 1], [2, 2]], [-1, -1]]}
                    - {at: otherwise, line: [[-2, 0], [-2, -1], [0, 2]]}
                - play: [1, 0]
                  replies:
                    - {at: [[-3, 2], [-4, 3], [-1, 1], [-2, 2], [2, 0]], line: [[1, -1], [-1, 3], [2, -3]]}
                    - {at: otherwise, line: [[-2, 2], [2, 0], [-3, 2]]}
                - play: [-1, 3]
                  replies:
                    - {at: otherwise, play: [1, -1]}
        - {name: d, mirror: c, claim: {moves: 7}}

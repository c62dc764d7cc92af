format: 1
title: Hexagonal C
source: 'Inagaki and Matsuura, "Winning Strategies for Hexagonal Polyomino Achievement" (2007)'
note: >
  Rebuilt from the paper's prose, without its figures. The shape, too, is identified from the
  prose. The first move, the lemmas, the cases and their reuse follow the paper, and each claim
  is the paper's count. The second move, the cells of each class and all later moves were found
  by search, so this shows that a strategy within the paper's counts exists, not that the paper's
  figures are right. The paper's subcases 4p, 4q, r1 and r2 belong to its own line for e, and have
  no counterpart here.

game:
  rules: strong
  board: {hexagon: 6}
  goal: C

claim: {moves: 9}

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

  # Both rest on these. A lengthens an arm of a propeller, and threatens a C on either side.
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
  # Up to symmetry, B takes the upper neighbour or one of ten other cells.
  figure: |
    -       2
        2
    2       2
        2
    2       2
        2
    .       2
        2
    .       1
        .
    .      (X)
  play: [0, 0]
  replies:
    # The right half follows by symmetry.
    - name: "1"
      figure: |2
                            a
                        a       .
                    a       a       .
                a       a       .       .
            a       a       a       .       .
        a       a       a       .       .       .
            a       a       a       .       .
        a       a       a       .       .       .
            a       a       O       .       .
        a       a       e       .       .       .
            a       c       X       .       .
        b       b       c       .       .       .
            b       b       X       .       .
        b       b       d       .       .       .
            b       b       c       .       .
        b       b       d       .       .       .
            b       b       d       .       .
                b       b       .       .
                    b       b       .
                        b       .
                            b
      play: [0, 1]
      replies:
        - name: a
          claim: {moves: 9}
          play: [-1, 2]
          replies:
            - at: otherwise
              one_of:
                - play: [-1, 1]
                  replies:
                    - at: [[-1, 3], [0, 3], [0, 2]]
                      play: [1, -1]
                      replies:
                        - at: [[2, -1]]
                          one_of:
                            - {play: [1, 0]}
                            - {lemma: arm}
                    - at: otherwise
                      play: [-1, 3]
                      replies:
                        - at: [[0, 3]]
                          one_of:
                            - play: [1, 0]
                              replies:
                                - {at: [[2, 0]], one_of: [[-2, 3], [1, -1]]}
                            - {play: [0, 2]}
                - {play: [0, -1]}
                - play: [-2, 3]
                  replies:
                    - at: [[-3, 3]]
                      one_of:
                        - play: [-1, 0]
                          replies:
                            - {at: [[0, 2], [-1, 3], [-3, 4]], line: [[-2, 4], [[1, 1]], [-2, 0]]}
                            - at: [[-2, 4]]
                              play: [-3, 4]
                              replies:
                                - {at: otherwise, play: [0, 2]}
                            - {at: otherwise, play: [0, 2]}
                        - {lemma: arm}

        - name: b
          claim: {moves: 8}
          play: [1, -1]
          replies:
            - at: otherwise
              one_of:
                - {play: [0, 2]}
                - play: [-1, 1]
                  replies:
                    - at: [[2, -2], [3, -2], [1, 0]]
                      one_of:
                        - play: [0, 3]
                          replies:
                            - {at: [[2, -1], [-1, 2], [-1, 3]], play: [0, 2]}
                            - {at: otherwise, play: [-1, 2]}
                        - {line: [[-2, 1], [1, -2], [0, 2]]}
                    - at: [[2, -1]]
                      one_of:
                        - play: [-2, 2]
                          replies:
                            - {at: [[1, 0], [-1, 2], [-2, 3]], play: [1, 2]}
                            - {at: otherwise, play: [1, 0]}
                        - {line: [[-2, 1], [1, -2], [0, 2]]}
                    - at: [[-1, 2]]
                      play: [1, 0]
                      lemmas: []
                      replies:
                        - {at: [[0, -2], [1, -2], [-2, 1]], play: [2, -2]}
                        - {at: otherwise, play: [1, -2]}
                    - {at: otherwise, line: [[2, -2], [3, -2], [2, -1]]}

        - name: c
          claim: {moves: 9}
          play: [1, 1]
          replies:
            - at: otherwise
              one_of:
                - play: [1, 2]
                  replies:
                    - at: [[1, 0]]
                      one_of:
                        - {play: [0, 2]}
                        - {lemma: arm}
                    - at: [[0, 2]]
                      play: [-1, 0]
                      replies:
                        - {at: otherwise, play: [1, 0]}
                    - at: otherwise
                      one_of:
                        - {line: [[0, 2], [1, -1], [1, 0]]}
                        - {play: [1, 0]}
                - play: [1, 0]
                  replies:
                    - at: [[-1, 0], [-2, 1]]
                      play: [-1, 1]
                      replies:
                        - {at: otherwise, play: [2, 1]}
                    - {at: [[-1, 1]], play: [-1, 0]}
                    - {at: otherwise, line: [[-1, 0], [-2, 1], [-1, 1]]}
                - {play: [2, 1]}
                - {line: [[1, -1], [[-1, 0], [-3, 1], [-2, 2], [-3, 4]], [2, -2], [3, -2], [2, 1]]}

        - name: d
          claim: {moves: 8}
          play: [-1, 0]
          replies:
            - at: otherwise
              play: [1, 0]
              replies:
                - {at: [[-2, 1], [1, 1], [-1, 2]], line: [[-1, 1], [-2, 2], [-1, -1]]}
                - at: otherwise
                  play: [1, 1]
                  replies:
                    - at: [[-2, 1]]
                      one_of:
                        - {line: [[2, 0], [-1, 1], [3, 0]]}
                        - {lemma: arm}

        # B's two stones touch, so he can counterattack. The line depends on his third move.
        - name: e
          claim: {moves: 9}
          figure: |2
                .       3j      .
            .       3j      3j      .
                3j      3j      3j
            .       3j      3j      .
                3j      3j      3j
            .       3j      3j      .
                3j      O       3j
            3j      3j     (X)      3j
                3j      3j      .
            .       3j      X       3j
                .       3       .
            .       3k      .       .
          play: 3
          replies:
            - name: 3j
              play: [-2, 3]
            - name: 3k
              play: [-1, 1]
              replies:
                - at: otherwise
                  one_of:
                    - play: [-2, 2]
                      replies:
                        - {at: otherwise, play: [0, -1]}
                    - play: [-1, 3]
                      replies:
                        - at: [[0, 3]]
                          one_of:
                            - {line: [[1, -1], [2, -1], [1, 0]]}
                            - {lemma: arm}
            - name: 3i
              at: otherwise
              play: [-1, 1]
              replies:
                - at: otherwise
                  one_of:
                    - play: [0, -2]
                      replies:
                        - {at: otherwise, play: [-2, 3]}
                    - play: [1, -3]
                      replies:
                        - {at: otherwise, play: [-2, 3]}
                    - play: [-1, 3]
                      replies:
                        - at: [[0, 3]]
                          one_of:
                            - {lemma: arm}
                            - {line: [[-2, 3], [-3, 3], [1, 0]]}
                    - play: [-2, -1]
                      replies:
                        - {at: otherwise, play: [-2, 3]}
                    - play: [-3, -1]
                      replies:
                        - {at: otherwise, play: [-2, 3]}
                    - {line: [[1, -1], [2, -1], [1, 0]]}
                    - {line: [[-1, -1], [0, -1], [-2, 3]]}

    - name: "2"
      figure: |2
                            u
                        u       v
                    u       u       v
                u       u       v       v
            u       u       u       v       v
        u       u       u       v       v       v
            u       u       u       v       v
        u       u       u       v       v       v
            u       u       u       v       v
        u       u       x       y       v       v
            u       u       X       w       v
        s       t       t       w       t       t
            s       s       X       t       t
        s       s       s       t       t       t
            s       s       w       t       t
        s       s       s       t       t       t
            s       s       s       t       t
                s       s       t       t
                    s       s       t
                        s       t
                            s
      play: [0, 1]
      replies:
        - name: s
          claim: {moves: 8}
          play: [1, -1]
          replies:
            - at: otherwise
              one_of:
                - play: [0, 2]
                  replies:
                    - at: [[1, 2]]
                      one_of:
                        - play: [-1, 1]
                          replies:
                            - {at: [[-2, 1], [-3, 2], [1, -2]], line: [[-1, 2], [2, -1], [0, 3]]}
                            - {at: otherwise, play: [-2, 1]}
                        - {lemma: arm}
                        - play: [2, -2]
                          replies:
                            - at: otherwise
                              play: [1, 0]
                              lemmas: []
                              replies:
                                - {at: [[-1, 1], [2, -1], [3, -1]], play: [1, 1]}
                                - {at: otherwise, play: [2, -1]}
                - play: [-1, 2]
                  replies:
                    - {at: [[-1, 1], [2, -5], [1, -4], [0, -3], [1, -3], [0, -2], [-1, -1], [4, -5],
                        [0, -1], [-1, 0], [4, -4], [3, -3], [4, -3], [3, -2], [2, -1], [3, -1], [3, -5],
                        [3, -4], [1, -2], [-1, -2], [2, -3], [1, 0], [2, -2], [-1, -3], [0, -4], [-2, 0]],
                        play: [-2, 3]}
                    - at: [[-3, 3], [-2, 3], [1, 1], [-2, 4], [3, 0], [2, 1], [2, 2]]
                      one_of:
                        - {line: [[1, 0], [-2, 2], [2, -1], [-1, 1], [0, 2]]}
                        - {line: [[-1, 1], [2, -1], [0, 3], [-1, 3], [0, 2]]}
        - {name: t, mirror: s, claim: {moves: 8}}

        # u also serves when both of B's stones are among the first-move cells.
        - {name: u, as: a, claim: {moves: 9}}
        - {name: v, mirror: a, claim: {moves: 9}}
        - {name: w, mirror: c, claim: {moves: 9}}
        - {name: x, as: e, claim: {moves: 9}}
        - {name: y, mirror: e, claim: {moves: 9}}

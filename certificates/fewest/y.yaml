format: 1
title: "Hexagonal Y in the fewest moves"
note: Found by achieve solve.

game:
  rules: strong
  board: {hexagon: 5}
  goal: "Y"

claim: {moves: 7}

# A double makes two threats at once. After a setup, every reply allows a double.
lemmas:
  - {name: double-1, own: [[1, 0], [1, 1], [2, -1]], play: [0, 0], forced: true}
  - {name: double-2, own: [[-1, 0], [0, 1], [1, -1]], play: [0, 0], forced: true}
  - {name: double-3, own: [[0, 1], [0, 2], [1, 1], [1, 2], [2, 1]], play: [0, 0], forced: true}
  - {name: setup-1, own: [[0, 1], [1, 0], [1, 1]], play: [0, 0], forced: &doubles [double-1, double-2, double-3]}
  - {name: setup-3, own: [[0, 1], [1, 1], [2, -1]], play: [0, 0], forced: *doubles}
  - {name: setup-4, own: [[0, 1], [1, -1], [1, 1]], play: [0, 0], forced: *doubles}

strategy:
  line: [[0, 0], [[1, -2], [2, -4], [0, -4], [1, -4], [0, -3], [1, -3], [0, -2], [0, -1]], [-1, 2]]
  replies:
    - at: [[-2, 3]]
      play: [0, 1]
      replies:
        - {at: [[-2, 2], [0, 2], [1, 2], [-1, 3], [0, 3]], play: [1, 0]}
        - {at: otherwise, play: [0, 2]}
    - {at: [[-1, 3]], line: [[-1, 0], [1, -1], [-2, 1], [-1, -1], [-3, 1]]}
    - at: otherwise
      one_of:
        - play: [1, 1]
          replies:
            - {at: [[0, 1], [2, 1], [-2, 3]], one_of: [[0, 2], [2, 0]]}
        - {line: [[-2, 1], [[-1, 1], [-3, 1], [-1, 3]], [-2, 2]]}

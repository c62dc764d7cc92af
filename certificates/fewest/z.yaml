format: 1
title: "Hexagonal Z in the fewest moves"
note: Found by achieve solve.

game:
  rules: strong
  board: {hexagon: 6}
  goal: Z

claim: {moves: 7}

# A double makes two threats at once. After a setup, every reply allows a double.
lemmas:
  - {name: double-1, own: [[1, 0], [2, 0], [2, 1], [3, -1]], play: [0, 0], forced: true}
  - {name: double-2, own: [[0, 1], [1, 1], [1, 2], [2, 2]], play: [0, 0], forced: true}
  - {name: double-3, own: [[1, 1], [1, 2], [2, 1], [2, 2]], play: [0, 0], forced: true}
  - {name: double-4, own: [[-2, 1], [-1, 0], [1, -1], [2, -1]], play: [0, 0], forced: true}
  - {name: setup-1, own: [[1, 0], [1, 1], [2, -1]], play: [0, 0], forced: &doubles [double-1, double-2, double-3, double-4]}
  - {name: setup-2, own: [[0, 1], [1, 1], [1, 2]], play: [0, 0], forced: *doubles}
  - {name: setup-4, own: [[0, 1], [1, -1], [1, 0]], play: [0, 0], forced: *doubles}
  - {name: setup-5, own: [[0, 1], [0, 2], [1, 2], [2, 2]], play: [0, 0], forced: *doubles}

strategy:
  play: [0, 0]
  replies:
    - at: [[0, -4], [0, -3], [0, -5], [0, -2]]
      play: [0, 1]
      replies:
        - at: [[-2, -1], [1, -1], [-2, 0], [-1, 1], [0, 2], [1, 2]]
          play: [1, 1]
          replies:
            - {at: otherwise, play: [2, 1]}
        - at: otherwise
          play: [-1, 0]
          replies:
            - {at: otherwise, play: [0, 2]}
    - at: [[1, -5], [2, -5], [2, -4], [1, -3], [1, -2], [1, -4]]
      play: [-1, 0]
      replies:
        - at: [[2, -3], [-2, -1], [1, -1], [-2, 0], [0, 1], [0, 2], [1, 2]]
          play: [-2, 1]
          replies:
            - {at: otherwise, play: [-3, 2]}
        - {at: [[-1, 1]], play: [1, -1]}
        - at: otherwise
          play: [0, 1]
          replies:
            - {at: otherwise, play: [0, 2]}
    - at: [[0, -1]]
      play: [1, -1]
      replies:
        - at: [[1, 0]]
          play: [-1, 1]
          replies:
            - {at: [[1, -2]], play: [-2, 1]}
            - {at: [[-2, 1]], play: [1, -2]}
            - {at: otherwise, play: [2, -1]}
        - at: [[2, -4], [0, -3], [1, -3], [1, -2], [4, -2], [2, -1], [3, -1], [3, 0], [-2, 1]]
          play: [0, 1]
          replies:
            - {at: otherwise, play: [-1, 3]}
        - {at: [[-1, 1], [-1, 2]], line: [[0, 1], [-1, 0], [2, -2]]}
        - at: otherwise
          play: [2, -1]
          replies:
            - {at: otherwise, play: [3, -1]}

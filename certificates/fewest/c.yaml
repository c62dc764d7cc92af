format: 1
title: "Hexagonal C in the fewest moves"
note: Found by achieve solve.

game:
  rules: strong
  board: {hexagon: 6}
  goal: C

claim: {moves: 8}

# A double makes two threats at once. After a setup, every reply allows a double.
lemmas:
  - {name: double-1, own: [[1, 0], [2, 0], [2, 1], [3, -1]], play: [0, 0], forced: true}
  - {name: double-2, own: [[0, 1], [0, 2], [0, 3], [1, 1], [1, 2]], play: [0, 0], forced: true}
  - {name: double-3, own: [[0, 1], [0, 2], [1, 1], [1, 2], [2, 1]], play: [0, 0], forced: true}
  - {name: double-4, own: [[1, 0], [1, 1], [1, 2], [2, 0], [3, -1]], play: [0, 0], forced: true}
  - {name: double-5, own: [[0, 3], [1, 1], [1, 2], [2, 1], [3, 0]], play: [0, 0], forced: true}
  - {name: double-6, own: [[0, 1], [0, 2], [0, 3], [1, 0], [1, 2]], play: [0, 0], forced: true}
  - {name: double-7, own: [[0, 1], [1, 0], [1, 1], [2, 0], [3, -1], [3, 0]], play: [0, 0], forced: true}
  - {name: double-8, own: [[0, 1], [1, -1], [2, -3], [2, -2]], play: [0, 0], forced: true}
  - {name: double-9, own: [[0, 1], [0, 2], [1, 0], [1, 1], [1, 2]], play: [0, 0], forced: true}
  - {name: double-10, own: [[0, 1], [1, -1], [1, 0], [1, 1], [1, 2]], play: [0, 0], forced: true}
  - {name: double-11, own: [[0, 1], [0, 2], [1, -1], [2, -2]], play: [0, 0], forced: true}
  - {name: double-12, own: [[0, 1], [0, 3], [1, 1], [1, 2], [2, 1]], play: [0, 0], forced: true}
  - {name: double-13, own: [[0, 1], [0, 2], [1, 2], [2, 1], [3, 0]], play: [0, 0], forced: true}
  - {name: double-14, own: [[0, 1], [1, 0], [2, -2], [2, -1], [3, -2]], play: [0, 0], forced: true}
  - {name: setup-1, own: [[1, 0], [1, 1], [2, -1]], play: [0, 0], forced: &doubles [double-1, double-2, double-3, double-4, double-5, double-6, double-7, double-8, double-9, double-10, double-11, double-12, double-13, double-14]}
  - {name: setup-3, own: [[0, 1], [0, 2], [1, 0], [1, 1]], play: [0, 0], forced: *doubles}
  - {name: setup-6, own: [[0, 1], [1, 1], [2, 0], [2, 1]], play: [0, 0], forced: *doubles}
  - {name: setup-7, own: [[0, 1], [0, 2], [1, 1], [2, 1]], play: [0, 0], forced: *doubles}
  - {name: setup-9, own: [[0, 1], [1, -1], [1, 0], [1, 1]], play: [0, 0], forced: *doubles}
  - {name: setup-11, own: [[0, 1], [1, 0], [2, -1], [2, 0], [3, -1]], play: [0, 0], forced: *doubles}
  - {name: setup-12, own: [[1, 0], [1, 1], [2, 0], [3, -1]], play: [0, 0], forced: *doubles}
  - {name: setup-13, own: [[0, -2], [0, -1], [0, 1], [1, -1], [1, 0]], play: [0, 0], forced: *doubles}
  - {name: setup-15, own: [[0, 1], [0, 2], [1, 0], [2, 0], [3, -1]], play: [0, 0], forced: *doubles}
  - {name: setup-16, own: [[0, 1], [0, 2], [0, 3], [1, 1]], play: [0, 0], forced: *doubles}

strategy:
  play: [0, 0]
  replies:
    - at: [[1, -3], [2, -4]]
      play: [-1, 1]
      replies:
        - name: line-1
          at: [[-2, -1], [-1, -1], [-1, 0], [-3, 2], [-2, 2], [-4, 1], [-4, 3], [-3, 3], [-3, 4]]
          play: [-1, 2]
          replies:
            - {at: [[4, -4], [-3, 0], [-3, 1], [-2, 1], [-4, 2], [-1, 3], [0, 3], [-2, 4]], line: [[1, -1], [2, -1], [0, 1]]}
            - {at: otherwise, play: [-1, 3]}
        - at: [[-3, 1], [-3, 0], [-2, 1], [-4, 2], [-1, 2], [0, 2], [-1, 3], [0, 3], [-2, 4]]
          play: [0, -1]
          replies:
            - {at: otherwise, line: [[-1, -2], [0, -2], [-1, -1]]}
        - at: otherwise
          play: [-2, 1]
          replies:
            - {at: [[-1, 2], [-4, 2], [-1, 3], [0, 3], [-2, 4]], line: [[-2, 2], [[-1, 0], [-3, 2], [0, 2], [-3, 3]], [-3, 1]]}
            - {at: [[-3, 0], [-3, 1]], line: [[-1, 2], [[-1, 3], [0, 3], [-2, 4]], [-1, 0]]}
            - {at: otherwise, play: [-3, 1]}
    - at: [[0, -2]]
      play: [0, 1]
      replies:
        - at: [[-1, 2], [0, -1], [1, -2], [1, 0], [-1, -3], [1, -3], [2, -1], [0, -3], [3, -3], [0, -5], [1, -5], [2, -5], [3, -5], [0, -4], [2, -4], [3, -4]]
          play: [0, 2]
          replies:
            - {at: [[1, -1]], line: [[-1, 3], [-1, 0], [-2, 4]]}
            - {at: [[-1, 0]], line: [[1, 2], [1, -1], [2, 2]]}
            - {at: [[-1, 3]], play: [1, -1]}
            - {at: otherwise, play: [-1, 0]}
        - {at: [[1, 2], [0, 2]], line: [[-1, 2], [1, 1], [1, 0]]}
        - at: [[2, -3], [2, -2], [3, -2], [1, -1]]
          play: [1, 1]
          replies:
            - {at: [[-1, 2]], play: [-1, 1]}
            - {at: otherwise, play: [2, 1]}
        - {at: otherwise, line: [[1, -1], [-1, 0], [0, -1]]}
    - at: [[0, -5], [1, -5], [0, -4], [1, -2]]
      play: [-1, 1]
      replies:
        - at: [[4, -5], [5, -4], [3, -3], [2, -2], [-1, -1], [2, -1], [-3, 0], [-2, 1], [1, 1], [-1, 2], [1, 2], [0, 3], [0, 1], [1, -1]]
          play: [-2, 2]
          replies:
            - {at: [[-2, 3]], play: [0, -1]}
            - {at: [[1, 0]], line: [[-3, 2], [0, -1], [-4, 2]]}
            - {at: [[0, -1]], line: [[-2, 3], [1, 0], [-2, 4]]}
            - {at: otherwise, play: [1, 0]}
        - at: [[1, 0], [2, 0]]
          play: [-1, 2]
          replies:
            - {at: [[-1, 3], [0, 3], [-2, 4]], line: [[-3, 1], [[-3, 0], [-2, 1], [-4, 2]], [0, 1]]}
            - {at: [[-3, 0], [-3, 1], [-2, 1], [-4, 2]], play: [-1, 0]}
            - {at: otherwise, play: [-1, 3]}
        - at: [[0, -2], [-3, 1], [-4, 2], [-1, 3], [-2, 4], [-2, 0]]
          play: [1, 0]
          replies:
            - {at: [[0, -1], [3, -1], [-3, 2], [-2, 2], [-2, 3]], line: [[2, 0], [2, 1], [-1, 0]]}
            - {at: [[2, 0], [2, 1]], line: [[-2, 2], [-2, 3], [-1, 0]]}
            - {at: otherwise, play: [-2, 2]}
        - at: [[-2, 2]]
          play: [-1, 2]
          replies:
            - {at: [[-1, 3], [0, 3]], line: [[2, -1], [1, -1], [1, 0]]}
            - {at: otherwise, play: [-1, 0]}
        - {at: otherwise, as: line-1}
    - at: [[0, -1]]
      play: [1, -1]
      replies:
        - at: [[1, -4], [2, -2], [3, -2], [-2, -1], [0, 1], [1, 2], [3, -5], [2, -3], [5, -3], [4, -1]]
          play: [-1, 1]
          replies:
            - {at: [[2, -1], [-1, 3], [0, 3]], line: [[-2, 1], [1, -2], [-3, 1]]}
            - {at: [[-2, 1]], play: [2, -1]}
            - {at: [[-1, 2]], play: [1, -2]}
            - {at: otherwise, line: [[-1, 2], [2, -1], [-1, 3]]}
        - at: [[-1, 0]]
          play: [-1, 1]
          replies:
            - {at: [[2, -1], [-1, 3], [0, 3]], line: [[-2, 1], [1, -2], [-3, 1]]}
            - {at: [[-2, 1]], line: [[2, -1], [-1, 2], [3, -1]]}
            - {at: otherwise, line: [[-1, 2], [2, -1], [-1, 3]]}
        - at: [[2, -4], [4, -2]]
          play: [0, 1]
          replies:
            - {at: [[-1, 0]], line: [[2, -2], [3, -2], [1, 0]]}
            - {at: otherwise, play: [0, 2]}
        - at: [[-2, 0], [-1, 3], [0, 2]]
          play: [1, -2]
          replies:
            - {at: [[2, -1]], line: [[-1, 1], [-2, 1], [1, 0]]}
            - {at: otherwise, play: [1, -3]}
        - at: [[-3, 1]]
          play: [2, -1]
          replies:
            - {at: [[1, -2]], play: [2, -2]}
            - {at: otherwise, play: [3, -1]}
        - at: otherwise
          play: [2, -2]
          replies:
            - {at: [[3, -2], [0, 2], [1, 2]], line: [[-1, 0], [2, -3], [-2, 0]]}
            - {at: [[-1, 0]], line: [[3, -2], [0, 1], [4, -2]]}
            - {at: [[0, 1]], line: [[2, -3], [-1, 0], [2, -4]]}
            - {at: otherwise, line: [[0, 1], [3, -2], [0, 2]]}
    - at: [[0, -3], [1, -4], [2, -5]]
      play: [1, 0]
      replies:
        - at: [[3, -3], [3, -2], [4, -2], [2, -1], [-2, 1], [1, 1], [1, 2], [2, 2], [0, 3], [4, -1], [-1, -1]]
          play: [-1, 1]
          replies:
            - {at: [[0, -1]], line: [[2, 0], [2, 1], [0, 1]]}
            - {at: otherwise, play: [-2, 2]}
        - at: [[0, -1], [3, -1], [2, 0], [2, 1]]
          play: [1, 1]
          replies:
            - at: [[2, -1]]
              play: [-1, 1]
              replies:
                - {at: [[0, 1], [-2, 2], [1, 2], [-2, 3], [0, 3]], play: [1, -1]}
                - {at: otherwise, play: [-2, 2]}
            - {at: otherwise, play: [1, 2]}
        - {at: [[-1, 0]], line: [[0, -1], [-1, 1], [0, 1]]}
        - {at: [[0, 1]], line: [[0, -1], [-1, 1], [-1, 0]]}
        - at: otherwise
          play: [1, 1]
          replies:
            - {at: [[2, -1]], play: [2, 0]}
            - {at: otherwise, play: [1, 2]}

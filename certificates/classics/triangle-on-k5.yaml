format: 1
title: The first player builds a triangle on K5
source: 'Harary, "Achievement and avoidance games for graphs", Ann. Discrete Math. 13 (1982)'
note: >
  The result is the paper's, and the strategy is our own. The players take the edges between five
  vertices. The attacker takes three edges at one vertex; the second forces a reply, and the third
  threatens two triangles.

game:
  board: {complete_graph: 5}
  goal: {edges: [[0, 1], [1, 2], [0, 2]]}

claim: {moves: 4}

strategy:
  line: [[0, 1], [[1, 3], [2, 3]], [1, 4], [0, 4], [1, 2]]

# expect: 3:48: is off the board (torus 4x4)
format: 1
game: {board: {torus: 4}, goal: I3, attacker: [[4, 0]]}
strategy: {finish: 3}

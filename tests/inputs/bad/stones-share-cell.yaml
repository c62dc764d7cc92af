# expect: 3:68: both players have a stone on [0, 0]
format: 1
game: {board: {square: 4}, goal: I3, attacker: [[0, 0]], defender: [[0, 0]]}
strategy: {finish: 3}

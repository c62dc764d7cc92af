# expect: 4:42: use one of: double_threat, win
format: 1
game: {board: {square: 4}, goal: I3}
claim: {samples: [{game: [[0, 0]], ends: draw}]}
strategy: {finish: 3}

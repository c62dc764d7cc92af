# expect: 3:45: `turns` holds 'B'
format: 1
game: {board: {square: 4}, goal: I3, turns: ABAB}
strategy: {finish: 3}

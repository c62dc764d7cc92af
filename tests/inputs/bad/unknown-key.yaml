# expect: 4:12: unknown key 'colour' in `strategy`; use one of: play
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {colour: red}

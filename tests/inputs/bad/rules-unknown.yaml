# expect: 3:45: did you mean `weak`?
format: 1
game: {board: {square: 4}, goal: I3, rules: week}
strategy: {finish: 3}

# expect: 3:45: those are curly quotes
format: 1
game: {board: {square: 4}, goal: I3, rules: “weak”}
strategy: {finish: 3}

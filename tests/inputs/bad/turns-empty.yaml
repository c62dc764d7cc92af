# expect: 3:45: `turns` is empty
format: 1
game: {board: {square: 4}, goal: I3, turns: ""}
strategy: {finish: 3}

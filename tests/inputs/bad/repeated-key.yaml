# expect: 4:23: repeated key 'finish' (first on line 4)
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {finish: 3, finish: 2}

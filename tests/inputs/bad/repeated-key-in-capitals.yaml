# expect: 4:23: repeated key 'FINISH'
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {finish: 3, FINISH: 2}

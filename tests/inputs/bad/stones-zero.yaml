# expect: 3:50: from 1 to 2048
format: 1
game: {board: {square: 4}, goal: I3, stones: [1, 0]}
strategy: {finish: 3}

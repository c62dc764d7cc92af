# expect: 4:12: merge keys (<<) are not read
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {<<: {finish: 3}}

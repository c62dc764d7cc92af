# expect: 3:28: `take` needs `words`
format: 1
game: {board: {square: 4}, take: words}
strategy: {finish: 3}

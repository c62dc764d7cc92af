# expect: 3:16: holds a blank
format: 1
game: {words: ["GIN "], take: words}
strategy: {finish: 3}

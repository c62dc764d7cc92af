# expect: 3:16: Noun has the letter N twice
format: 1
game: {words: [Noun], take: letters}
strategy: {finish: 3}

# expect: 3:16: put commas between words
format: 1
game: {words: [GIN GYM], take: words}
strategy: {finish: 3}

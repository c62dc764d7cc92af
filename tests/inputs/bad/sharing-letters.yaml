# expect: 3:37: `sharing` goes with `take: words`
format: 1
game: {words: [GIN], take: letters, sharing: 2}
strategy: {finish: 3}

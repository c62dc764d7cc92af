# expect: 3:20: it holds a non-breaking or other
format: 1
game: {words: [GIN, GYM], take: words}
strategy: {finish: 3}

# expect: 3:7: a game needs `board` and `goal`
format: 1
game: {}
strategy: {finish: 3}

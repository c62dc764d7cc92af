# expect: 2:1: the key `game` is missing
format: 1
strategy: {finish: 3}

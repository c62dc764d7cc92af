# expect: 2:1: the key `format` is missing
game: {}

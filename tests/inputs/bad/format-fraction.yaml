# expect: 2:9: `format` must be a whole number
format: 1.5

# expect: 2:9: reads format 1, not 2
format: 2
turns: 2

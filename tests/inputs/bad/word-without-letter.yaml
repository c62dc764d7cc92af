# expect: 3:20: the word '--' has no letter
format: 1
game: {words: [AB, "--"], take: letters}
strategy: {finish: 3}

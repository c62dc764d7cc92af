# expect: 4:19: no lemma is called 'fork'
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {lemma: fork}

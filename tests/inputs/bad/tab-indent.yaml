# expect: 5:1: indented with a tab
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
	finish: 3

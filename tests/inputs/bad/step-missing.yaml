# expect: 4:11: the attacker is not told what to do
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {note: wins}

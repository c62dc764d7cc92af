# expect: 4:12: it holds a non-breaking or other
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {finish : 3}

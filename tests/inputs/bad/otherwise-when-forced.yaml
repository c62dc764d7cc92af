# expect: 4:55: `forced` leaves no reply for `otherwise`
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {play: [1, 1], forced: true, replies: [{at: otherwise, finish: 2}]}

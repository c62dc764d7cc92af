# expect: 6:9: shows an attacker's stone on [1, 0], but none is played
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  figure: |
    (.) X
  play: [1, 1]

# Uses every key of a strategy, so that the schema and the loader are held to the same language.
format: 1
title: 2024-01-01
source: none
note: The names no, on, 007 and 1e3 are text.
game:
  rules: weak
  cells: [p, no, b, c, on, 007, 1e3, q, r, x, y]
  sets: [[p, no, b], [p, no, c], [p, on, 007], [p, on, 1e3], [p, q, r]]
  attacker: [x]
  defender: [y]
  layout: p no b c on 007 1e3 q r x y
claim:
  moves: 4
  samples: [[p, q], {game: [p, q, no], ends: double_threat}]
lemmas:
  - {name: fork, own: p, open: [no, b, c], play: no, forced: true}
  - name: threat
    to_move: defender
    own: p
    open: [no, b, c]
    exits: [no, b, c]
    replies: [{at: otherwise, lemma: fork}]
strategy:
  figure: (X) 1 1 1
  origin: p
  play: p
  only: 3
  replies:
    - {name: 1, line: [q, r, on], claim: {moves: 4}}
    - {at: on, mirror: 1, sending: [[no, on], [q, q]]}
    - {at: 007, as: 1, except: [{at: r, after: 007, play: no}]}
    - {at: 1e3, either: [{finish: 2}, {one_of: [b, no]}]}
    - {at: q, play: no, or_symmetric: on, note: either fork}
    - {at: r, threats: 2}
    - at: otherwise
      rules:
        - win
        - block
        - table:
            - {attacker: p, defender_one_of: [b, c], play: on, note: the other fork}
            - {figure: (X) O . . m, origin: p, defender: y, play: m}
        - threats: 2

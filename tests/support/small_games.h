/* Games small enough to reason out by hand. Each is a file's first two lines. A fork is a move
 * that makes two threats. */
#ifndef ACHIEVE_TEST_SMALL_GAMES_H
#define ACHIEVE_TEST_SMALL_GAMES_H

#define GAME(keys) "format: 1\ngame: {" keys "}\n"

/* a is a fork. */
#define FORK GAME("cells: [a, b, c], sets: [[a, b], [a, c]]")
/* a forces b, and then c is a fork. */
#define CHAIN_SETS "[a, b], [a, c, d], [a, c, e]"
#define CHAIN GAME("cells: [a, b, c, d, e], sets: [" CHAIN_SETS "]")
/* The chain takes three moves, and the fork x takes two. */
#define SLOW_AND_FAST                                                                              \
  GAME("rules: weak, cells: [a, b, c, d, e, x, y, z], sets: [" CHAIN_SETS ", [x, y], [x, z]]")
/* After p, a and d are forks, and one reply spoils only one. */
#define TWIN_SETS "[p, a, b], [p, a, c], [p, d, e], [p, d, f]"
#define TWINS GAME("cells: [p, a, b, c, d, e, f], sets: [" TWIN_SETS "]")
/* The twins, and a third fork g. */
#define TRIPLETS                                                                                   \
  GAME("cells: [p, a, b, c, d, e, f, g, h, i], sets: [" TWIN_SETS ", [p, g, h], [p, g, i]]")
/* The twins, and a move q that forces r. */
#define RELAY GAME("cells: [p, a, b, c, d, e, f, q, r], sets: [" TWIN_SETS ", [p, q, r]]")

/* After a game, `replies` is on line 5 and the cases are on lines 6, 7, ... */
#define PLAY(cell) "strategy:\n  play: " cell "\n  replies:\n"
#define CASE(keys) "    - {" keys "}\n"
#define STEP(keys) "strategy: {" keys "}\n"

#endif

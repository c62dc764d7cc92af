/* Who places a stone at each step of a game. The words are in the arena. */
#ifndef ACHIEVE_GAME_TURNS_H
#define ACHIEVE_GAME_TURNS_H

#include "game/game.h"

#define RHYTHM_KEYS "starts stones handicap limit"

/* Turns that repeat. */
typedef struct {
  int attacker_stones, defender_stones; /* in each turn */
  bool defender_starts;
  int handicap; /* the attacker's extra stones in his first turn */
  int limit;    /* on his stones; 0 for none */
} Rhythm;

#define ALTERNATION ((Rhythm){1, 1, false, 0, 0})

/* An 'A' or 'D' for each step, until the limit is reached or the board is full. */
const char *rhythm_turns(const Game *game, Rhythm rhythm);
/* Finds a rhythm that gives the game's turns, if there is one. */
bool game_rhythm(const Game *game, Rhythm *rhythm);

/* The attacker's extra stones, if the turns alternate, with a handicap and any limit; else -1. */
int turns_handicap(const Game *game);
/* The same, but -1 too if the first step is restricted. */
int game_handicap(const Game *game);

/* How play differs from the plain game, as "a handicap of 2"; or "". */
const char *game_variant(const Game *game);

/* These need the stones placed beforehand. Steps beyond the empty cells are dropped. */
void game_set_turns(Game *game, const char *turns);
void game_load_turns(Game *game, const Node *node);

#endif

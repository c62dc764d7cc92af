/* Reads the `game` part of a file. The game is in the job's memory. */
#ifndef ACHIEVE_GAME_LOAD_H
#define ACHIEVE_GAME_LOAD_H

#include "game/game.h"

Game *game_load(Job *job, const Node *node);

/* A pair of coordinates or a cell's name. Only the second requires it to be on the board. */
Point game_read_point(const Game *game, const Node *node);
int game_read_cell(const Game *game, const Node *node);
/* Whether the node is `[x, y]` in a game on a grid. */
bool game_is_point(const Game *game, const Node *node);

/* The parts of game_load: load_grid.c and load_words.c. */
void game_load_grid(Game *game, const Node *node);
void game_load_words(Game *game, const Node *node);
/* The items of a list of names, all different. */
const char **game_read_names(Job *job, const Node *list, const char *what);

#endif

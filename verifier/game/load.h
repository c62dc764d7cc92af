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

/* The parts of game_load, which the reader of .pg files shares. */
void game_load_grid(Game *game, const Node *node);
void game_load_words(Game *game, const Node *node);
/* The items of a list of names, all different. */
const char **game_read_names(Job *job, const Node *list, const char *what);
void game_read_cells(const Game *game, const Node *list, const char *what, Word *cells);
void game_load_sets(Game *game, Family *family, const Node *list, const char *what);
/* These two take NULL for a list that is missing. Call them in this order, after the sets. */
void game_load_stones(Game *game, const Node *attacker, const Node *defender);
void game_load_first(Game *game, const Node *list);

#endif

/* Reads the `game` part of a file. The game is in the arena. */
#ifndef ACHIEVE_GAME_LOAD_H
#define ACHIEVE_GAME_LOAD_H

#include "game/game.h"

Game *game_load(Arena *arena, const Node *node);

/* Coordinates or a cell's name. Only the second requires it to be on the board. */
Point game_read_point(const Game *game, const Node *node);
int game_read_cell(const Game *game, const Node *node);
/* Whether the node is a cell's coordinates, in a game that has such. */
bool game_is_point(const Game *game, const Node *node);

/* Each of these gives a game on a grid its cells and its board's name. `kind` is a board's key,
 * such as "hexagon"; the last needs the grid set. */
void game_set_outline(Game *game, const char *kind, int width, int height, Mark mark);
void game_set_plane(Game *game, Grid grid);
void game_set_listed_points(Game *game, Points points, Mark mark);
/* What reports call the goals; "" for a set game. */
const char *game_goal_names(const Game *game, const Family *family);

/* The plain game of some goals on a grid's square, hexagon or triangle. */
typedef struct {
  Rules rules;
  Grid grid;
  int size; /* 0 for the plane */
  const Goal *goals;
  int goal_count;
  int handicap, limit;
} GridGame;

Game *game_on_grid(Arena *arena, GridGame plan);

/* The parts of game_load, which the reader of .pg files shares. */
void game_load_grid(Game *game, const Node *node);
void game_load_space(Game *game, const Node *node, Space space);
int game_read_space_cell(const Game *game, const Node *node);
void game_load_words(Game *game, const Node *node);
/* The items of a list of names, all different. */
const char **game_read_names(Arena *arena, const Node *list, const char *what);
void game_read_cells(const Game *game, const Node *list, const char *what, Word *cells);
void game_load_sets(Game *game, Family *family, const Node *list, const char *what);
/* These two take NULL for a list that is missing. Call them in this order, after the sets. */
void game_load_stones(Game *game, const Node *attacker, const Node *defender);
void game_load_first(Game *game, const Node *list);

/* load_goal.c. The first two name the games that achieve does not play, if the mapping asks for
 * one. */
void refuse_other_games(Arena *arena, const Node *game);
void refuse_other_goals(Arena *arena, const Node *goal);
/* One goal or several, as a list. */
const Node *game_goal_list(Arena *arena, const Node *node, const char *what);
/* Of a goal with `row`. */
int game_read_row(Arena *arena, const Node *goal);
const char *row_name(Arena *arena, int length);

#endif

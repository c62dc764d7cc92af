#include "game/turns.h"

#include "base/text.h"
#include "base/unicode.h"
#include "base/yaml_fields.h"

#include <string.h>

const char *rhythm_turns(const Game *game, Rhythm rhythm) {
  int empty = game_empty_count(game), moves = 0;
  bool attacks = !rhythm.defender_starts;
  char *turns = NEW(game->arena, char, empty + 1);
  for (int step = 0; step < empty; attacks = !attacks) {
    int stones = attacks ? rhythm.attacker_stones : rhythm.defender_stones;
    if (attacks && !moves) stones += rhythm.handicap;
    for (; stones && step < empty; stones--) {
      turns[step++] = attacks ? 'A' : 'D';
      if (attacks && ++moves == rhythm.limit) return turns;
    }
  }
  return turns;
}

/* The length of the player's next turn, which it passes; 0 if he has none. */
static int take_turn(const char **turns, const char *player) {
  *turns += strcspn(*turns, player);
  size_t stones = strspn(*turns, player);
  *turns += stones;
  return (int)stones;
}

bool game_rhythm(const Game *game, Rhythm *rhythm) {
  const char *attacks = game->turns, *defences = game->turns;
  int opening = take_turn(&attacks, "A"), reply = take_turn(&defences, "D");
  *rhythm = (Rhythm){.defender_stones = reply ? reply : 1,
                     .defender_starts = *game->turns == 'D',
                     .limit = game->steps < game_empty_count(game) ? game_move_limit(game) : 0};
  /* His second turn shows how much of the first was a handicap, unless the end cut it short. */
  const int guesses[] = {opening ? opening : 1, take_turn(&attacks, "A")};
  for (int i = 0; i < 2 && guesses[i] && guesses[i] <= guesses[0]; i++) {
    rhythm->attacker_stones = guesses[i];
    rhythm->handicap = guesses[0] - guesses[i];
    if (strcmp(rhythm_turns(game, *rhythm), game->turns) == 0) return true;
  }
  return false;
}

int turns_handicap(const Game *game) {
  int handicap = (int)strspn(game->turns, "A") - 1;
  if (handicap < 0) return -1;
  for (int step = handicap; step < game->steps; step++)
    if (game->turns[step] != "AD"[(step - handicap) % 2]) return -1;
  return handicap;
}

int game_handicap(const Game *game) {
  return game->restricts_first ? -1 : turns_handicap(game);
}

void game_set_turns(Game *game, const char *turns) {
  size_t steps = strnlen(turns, (size_t)game_empty_count(game));
  game->turns = arena_string(game->arena, turns, steps);
  game->steps = (int)steps;
}

static const char *read_turns(Arena *arena, const Node *node) {
  Text turns = text_new(arena);
  for (const char *at = read_text(arena, node, "`turns`"); *at; at++) {
    if (*at == 'A' || *at == 'a') text_add(&turns, "A");
    else if (*at == 'D' || *at == 'd') text_add(&turns, "D");
    else if (!strchr(" \t\n", *at))
      BAD_INPUT(arena, node->mark,
                "`turns` holds '%.*s'; write A for each attacker's stone and D for each defender's",
                (int)(utf8_next(at) - at), at);
  }
  if (!turns.length) BAD_INPUT(arena, node->mark, "`turns` is empty; write a word such as ADDAAD");
  return turns.data;
}

static Rhythm read_rhythm(Arena *arena, const Node *node) {
  Rhythm rhythm = ALTERNATION;
  const Node *starts = field(node, "starts"), *stones = field(node, "stones");
  const Node *handicap = field(node, "handicap"), *limit = field(node, "limit");
  if (starts) rhythm.defender_starts = read_keyword(arena, starts, "`starts`", "attacker defender");
  if (stones) {
    if (stones->kind != NODE_LIST || stones->count != 2)
      BAD_INPUT(arena, stones->mark,
                "`stones` is a pair: the attacker's and the defender's in a turn, such as [2, 1]");
    rhythm.attacker_stones = read_integer(arena, stones->items[0], "a turn's stones", 1, MAX_CELLS);
    rhythm.defender_stones = read_integer(arena, stones->items[1], "a turn's stones", 1, MAX_CELLS);
  }
  if (handicap) rhythm.handicap = read_integer(arena, handicap, "`handicap`", 0, MAX_CELLS);
  if (limit) rhythm.limit = read_integer(arena, limit, "`limit`", 1, 1000000);
  return rhythm;
}

void game_load_turns(Game *game, const Node *node) {
  Arena *arena = game->arena;
  const Node *turns = field(node, "turns");
  if (turns) forbid_fields(arena, node, RHYTHM_KEYS, "cannot stand with `turns`; keep one");
  game_set_turns(game,
                 turns ? read_turns(arena, turns) : rhythm_turns(game, read_rhythm(arena, node)));
}

static void add_clause(Text *text, const char *clause) {
  text_format(text, "%s%s", text->length ? " and " : "", clause);
}

/* An arena has a limit only to keep its turns short. */
const char *game_variant(const Game *game) {
  Text text = text_new(game->arena);
  int handicap = game->steps ? turns_handicap(game) : 0, limit = game_move_limit(game);
  if (handicap < 0) add_clause(&text, "its own turns");
  if (handicap > 0) add_clause(&text, arena_format(game->arena, "a handicap of %d", handicap));
  if (handicap >= 0 && !game->is_plane && game->steps &&
      game->steps + (game->turns[game->steps - 1] == 'A') < game_empty_count(game))
    add_clause(&text, arena_format(game->arena, "a limit of %d move%s", limit, plural(limit)));
  if (game->restricts_first) add_clause(&text, "a restricted first move");
  if (game_empty_count(game) < game->cells) add_clause(&text, "stones placed beforehand");
  if (game->has_own_defence) add_clause(&text, "the defender's own sets");
  return text.data;
}

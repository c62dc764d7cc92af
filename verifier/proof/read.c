/* Reads a certificate back into a proof. */
#include "proof/proof.h"
#include "proof/words.h"

#include <stdlib.h>

typedef struct {
  Words words;
  const Game *game;
  CardStore *store;
  Permutations symmetries;
  CardList *cards;
  Branch *branches; /* room for those of one card, */
  Word *replies;    /* and for their replies */
} ProofReader;

static void read_cells(ProofReader *reader, const char *keyword, Word *cells) {
  bits_clear(cells, reader->game->words);
  if (reader->words.starts_line || !words_accept(&reader->words, keyword)) return;
  while (!reader->words.starts_line && words_at_number(&reader->words))
    bits_add(cells, words_number(&reader->words));
}

static void read_symmetries(ProofReader *reader) {
  const Game *game = reader->game;
  reader->symmetries = (Permutations){0};
  while (words_accept(&reader->words, "symmetry")) {
    int *images = NEW(game->arena, int, game->cells);
    for (int cell = 0; cell < game->cells; cell++) images[cell] = words_number(&reader->words);
    APPEND(game->arena, reader->symmetries.items, reader->symmetries.count, images);
  }
}

static Permutation read_symmetry(ProofReader *reader) {
  return reader->symmetries.items[words_number(&reader->words)];
}

static const Card *read_earlier_card(ProofReader *reader) {
  return reader->cards->items[words_number(&reader->words)];
}

static Motion read_motion(ProofReader *reader) {
  Grid grid = reader->game->grid;
  int mirrors = words_number(&reader->words), turns = words_number(&reader->words);
  Motion motion = grid_orientation(grid, mirrors * grid_orientations(grid) / 2 + turns);
  motion.shift = words_pair(&reader->words);
  return motion;
}

static const Card *read_play(ProofReader *reader) {
  int move = words_number(&reader->words), count = 0;
  Cells assumed;
  read_cells(reader, "assume", assumed);
  for (bool is_last = false; !is_last; count++) {
    Word *replies = reader->replies + count * reader->game->words;
    is_last = words_are_at(&reader->words, "else");
    read_cells(reader, "on", replies);
    words_next(&reader->words);
    reader->branches[count] = (Branch){read_earlier_card(reader), replies};
  }
  return card_play(reader->store, move, assumed, reader->branches, count);
}

static const Card *read_card(ProofReader *reader) {
  Words *words = &reader->words;
  if (words_accept(words, "play")) return read_play(reader);
  if (words_accept(words, "win")) {
    int move = words_number(words);
    Cells own;
    read_cells(reader, "own", own);
    return card_win_with(reader->store, move, own);
  }
  bool is_image = words_are_at(words, "image");
  words_next(words);
  const Card *original = read_earlier_card(reader);
  words_accept(words, "by");
  return is_image ? card_image(reader->store, original, read_symmetry(reader))
                  : card_moved(reader->store, original, read_motion(reader));
}

/* From the word [a:b,c:d]. */
static void read_pairing(ProofReader *reader, Tree *tree) {
  CellPair pairs[MAX_CELLS / 2];
  int count = 0;
  for (char *at = (char *)reader->words.word; at[0] != ']' && at[1] != ']'; count++) {
    pairs[count].first = (int)strtol(at + 1, &at, 10);
    pairs[count].second = (int)strtol(at + 1, &at, 10);
  }
  words_next(&reader->words);
  tree_add_pairing(tree, (CellPairs){pairs, count});
}

static void read_shields(ProofReader *reader, ShieldLines *lines) {
  Words *words = &reader->words;
  lines->symmetries = reader->symmetries;
  while (!words_are_at(words, "tree")) {
    arena_tick(words->arena);
    int word = SHIELD_PAIRS;
    if (words_at_number(words)) word = words_number(words);
    else
      while (!words_accept(words, shield_keyword(word))) word++;
    APPEND(words->arena, lines->words, lines->count, word);
    if (words->starts_line) APPEND(words->arena, lines->words, lines->count, SHIELD_END);
  }
}

static void read_tree(ProofReader *reader, Tree *tree) {
  static const char *const SIGNS[] = {"-", ".", "(", ")", "="};
  Words *words = &reader->words;
  while (!words_are_at(words, "claim") && !words_are_at(words, "side") &&
         !words_are_at(words, "tile") && !words_are_at(words, "end")) {
    arena_tick(tree->arena);
    if (words_at_number(words)) tree_add(tree, words_number(words));
    else if (*words->word == '[') read_pairing(reader, tree);
    else if (words_accept(words, "~")) tree_add_image(tree, read_symmetry(reader));
    else if (words_accept(words, "card")) tree_add_card(tree, read_earlier_card(reader));
    else if (words_accept(words, "shield")) tree_add_shield(tree, words_number(words));
    else {
      int token = TREE_PASS;
      while (!words_accept(words, SIGNS[token - TREE_PASS])) token++;
      tree_add(tree, token);
    }
  }
}

static const Tree *read_proof(ProofReader *reader, CardList *cards) {
  Words *words = &reader->words;
  while (!words_accept(words, "proof")) words_next(words);
  words_next(words);
  read_symmetries(reader);
  reader->cards = cards;
  while (words_at_number(words)) {
    arena_tick(words->arena);
    words_next(words);
    card_list_append(cards, read_card(reader));
  }
  Tree *tree = tree_new(words->arena);
  if (words_accept(words, "shields")) read_shields(reader, &tree->shields);
  if (words_accept(words, "tree")) read_tree(reader, tree);
  else tree_add_card(tree, cards->items[cards->count - 1]);
  return tree;
}

static Point read_point(Words *words, Grid grid) {
  Point at = words_pair(words);
  return grid_point(grid, at.x, at.y);
}

static const Paving *read_paving(Words *words, Grid grid, const Point *periods) {
  Pair *pairs = NULL;
  int count = 0;
  while (words_accept(words, "pair")) {
    Point a = read_point(words, grid), b = read_point(words, grid);
    APPEND(words->arena, pairs, count, (Pair){a, b});
  }
  return paving_new(words->arena, grid, periods, pairs, count);
}

static void start_game(ProofReader *reader, const Game *game) {
  reader->game = game;
  reader->store = card_store_without_board(game);
  reader->branches = NEW(game->arena, Branch, game->cells);
  reader->replies = NEW(game->arena, Word, game->cells * game->words);
}

static const Tiling *read_tiling(ProofReader *reader, const Game *plane, const Point *periods) {
  Words *words = &reader->words;
  Tiling *tiling = tiling_new(words->arena, periods);
  while (words_accept(words, "tile")) {
    Points cells = {0};
    while (!words->starts_line)
      APPEND(words->arena, cells.points, cells.count, read_point(words, plane->grid));
    Game *game = tile_game_new(plane, cells, NOWHERE);
    while (words_accept(words, "set")) {
      Cells set = {0};
      while (!words->starts_line) bits_add(set, game_cell(game, read_point(words, plane->grid)));
      game_add_set(game, &game->attack, set, NOWHERE);
    }
    start_game(reader, game);
    tiling_add(tiling, (Tile){game, game->points, read_proof(reader, &(CardList){{words->arena}})});
  }
  return tiling;
}

static void read_periodic_proof(ProofReader *reader, Proof *proof) {
  Words *words = &reader->words;
  while (!words_accept(words, "proof")) words_next(words);
  bool is_tiling = words_are_at(words, "tiling");
  while (!words_accept(words, "period")) words_next(words);
  Point periods[2];
  for (int i = 0; i < 2; i++) periods[i] = words_pair(words);
  if (is_tiling) proof->tiling = read_tiling(reader, proof->game, periods);
  else proof->paving = read_paving(words, proof->game->grid, periods);
}

Game *certificate_read_game(Arena *arena, const char *text, size_t length) {
  Words words = words_start(arena, text, length);
  return words_game(&words);
}

Proof *certificate_read(Arena *arena, const char *text, size_t length,
                        const KernelResult *checked) {
  ProofReader reader = {words_start(arena, text, length)};
  const Game *game = words_game(&reader.words);
  Proof *proof = proof_new(game);
  proof->certificate = text;
  proof->length = length;
  proof->checked = *checked;
  proof->no_win_within = checked->no_win_within;
  proof->never_wins = checked->never_wins;
  if (game->is_plane && !game->has_arena) {
    read_periodic_proof(&reader, proof);
    return proof;
  }
  start_game(&reader, game);
  if (checked->moves) proof_claim_win(proof, checked->moves, read_proof(&reader, &proof->cards));
  if (proof->no_win_within != NO_BOUND) proof->no_win = read_proof(&reader, &(CardList){{arena}});
  return proof;
}

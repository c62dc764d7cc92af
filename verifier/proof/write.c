/* Writes a proof as a certificate, in the oldest format that can hold it. */
#include "proof/proof.h"

#include <string.h>

enum { LINE_WIDTH = 96 };

typedef struct {
  const Game *game;
  Text text;
  Table by_address, by_images; /* the numbers of the claim's symmetries */
  int symmetry_count;
} ProofWriter;

static void write_number(ProofWriter *writer, const char *before, int number) {
  text_add(&writer->text, before);
  text_add_number(&writer->text, number);
}

static void write_cells(ProofWriter *writer, const char *keyword, const Word *cells) {
  if (bits_any(cells, writer->game->words)) text_add(&writer->text, keyword);
  FOR_EACH_BIT (cell, cells, writer->game->words) write_number(writer, " ", cell);
}

/* Writes its line, the first time. */
static int symmetry_number(ProofWriter *writer, Permutation symmetry) {
  int cells = writer->game->cells;
  void **number = table_place(&writer->by_address, &symmetry, sizeof symmetry);
  if (*number) return *(int *)*number;
  void **equal = table_place(&writer->by_images, symmetry, sizeof(int) * (size_t)cells);
  if (!*equal) {
    *equal = arena_copy(writer->text.arena, &writer->symmetry_count, sizeof(int));
    writer->symmetry_count++;
    text_add(&writer->text, "symmetry");
    for (int cell = 0; cell < cells; cell++) write_number(writer, " ", symmetry[cell]);
    text_add(&writer->text, "\n");
  }
  return *(int *)(*number = *equal);
}

static void write_motion(ProofWriter *writer, Motion motion) {
  Grid grid = writer->game->grid;
  Point shift = motion.shift;
  motion.shift = (Point){0, 0};
  int way = 0, turns = grid_orientations(grid) / 2;
  for (Motion tried = NO_MOTION; memcmp(&tried, &motion, sizeof motion) != 0;)
    tried = grid_orientation(grid, ++way);
  write_number(writer, " by ", way / turns);
  write_number(writer, " ", way % turns);
  write_number(writer, " ", shift.x);
  write_number(writer, ",", shift.y);
}

static void write_card(ProofWriter *writer, const CardList *cards, int number) {
  const Card *card = cards->items[number];
  write_number(writer, "", number);
  if (card->kind == CARD_WIN) {
    write_number(writer, " win ", card->move);
    write_cells(writer, " own", card->own);
  } else if (card->kind == CARD_IMAGE) {
    write_number(writer, " image ", card_list_number(cards, card->branches->card));
    write_number(writer, " by ", symmetry_number(writer, card->symmetry));
  } else if (card->kind == CARD_MOVED) {
    write_number(writer, " move ", card_list_number(cards, card->branches->card));
    write_motion(writer, *card->motion);
  } else {
    write_number(writer, " play ", card->move);
    write_cells(writer, " assume", card->assumed);
    for (const Branch *b = card->branches; b < card->branches + card->branch_count; b++) {
      if (b->replies) write_cells(writer, " on", b->replies);
      write_number(writer, b->replies ? " use " : " else ", card_list_number(cards, b->card));
    }
  }
  text_add(&writer->text, "\n");
}

static void write_pairing(ProofWriter *writer, CellPairs pairing) {
  text_add(&writer->text, "[");
  for (int i = 0; i < pairing.count; i++) {
    write_number(writer, i ? "," : "", pairing.pairs[i].first);
    write_number(writer, ":", pairing.pairs[i].second);
  }
  text_add(&writer->text, "]");
}

/* No fewer than they take. */
static size_t shield_bytes(const ShieldLines *lines) {
  size_t bytes = 0;
  for (const int *word = lines->words; word && word < lines->words + lines->count; word++) {
    bytes += *word < 0 ? strlen(shield_keyword(*word)) + 1 : 2;
    for (int number = *word; number >= 10; number /= 10) bytes++;
  }
  return bytes;
}

static void write_shields(ProofWriter *writer, const ShieldLines *lines) {
  Text *text = &writer->text;
  if (!lines->count) return;
  text_add(text, "shields\n");
  for (int i = 0, before = SHIELD_END; i < lines->count; before = lines->words[i++]) {
    int word = lines->words[i];
    if (before != SHIELD_END && word != SHIELD_END) text_append(text, " ", 1);
    if (before == SHIELD_BY)
      text_add_number(text, symmetry_number(writer, lines->symmetries.items[word]));
    else if (word < 0) text_add(text, shield_keyword(word));
    else text_add_number(text, word);
  }
}

static void write_tree(ProofWriter *writer, const Tree *tree, const CardList *cards) {
  Text *text = &writer->text;
  text_reserve(text, shield_bytes(&tree->shields) + tree->bytes + LINE_WIDTH);
  write_shields(writer, &tree->shields);
  text_add(text, "tree\n");
  const Attachment *attachment = tree->attachments;
  for (size_t i = 0, line_start = text->length; i < tree->count; i++) {
    int token = tree->tokens[i];
    bool wraps = text->length - line_start > LINE_WIDTH;
    if (i) text_append(text, wraps ? "\n" : " ", 1);
    if (wraps) line_start = text->length;
    if (token < TREE_PASS) text_add_number(text, token);
    else if (token < TREE_IMAGE) text_append(text, &"-.()="[token - TREE_PASS], 1);
    else if (token == TREE_IMAGE)
      write_number(writer, "~ ", symmetry_number(writer, attachment++->symmetry));
    else if (token == TREE_CARD)
      write_number(writer, "card ", card_list_number(cards, attachment++->card));
    else if (token == TREE_SHIELD) write_number(writer, "shield ", attachment++->shield);
    else write_pairing(writer, attachment++->pairing);
  }
  text_add(text, "\n");
}

/* The cards from number `first` on, after the symmetries that they add. */
static void write_cards(ProofWriter *writer, const CardList *cards, int first) {
  for (int i = first; i < cards->count; i++)
    if (cards->items[i]->kind == CARD_IMAGE) symmetry_number(writer, cards->items[i]->symmetry);
  for (int i = first; i < cards->count; i++) write_card(writer, cards, i);
}

static void write_tree_symmetries(ProofWriter *writer, const Tree *tree) {
  const ShieldLines *shields = &tree->shields;
  for (int i = 0; i < shields->count; i++)
    if (shields->words[i] == SHIELD_BY)
      symmetry_number(writer, shields->symmetries.items[shields->words[i + 1]]);
  for (int i = 0; i < tree->attachment_count; i++)
    if (tree->attachments[i].token == TREE_IMAGE)
      symmetry_number(writer, tree->attachments[i].symmetry);
}

static void write_proof(ProofWriter *writer, const Tree *tree, CardList *cards) {
  Arena *arena = writer->text.arena;
  bool is_one_card = *tree->tokens == TREE_CARD;
  text_add(&writer->text, is_one_card ? "proof cards\n" : "proof tree\n");
  writer->by_address = writer->by_images = (Table){arena};
  writer->symmetry_count = 0;
  for (int i = 0; i < tree->attachment_count; i++)
    if (tree->attachments[i].token == TREE_CARD) card_list_add(cards, tree->attachments[i].card);
  write_tree_symmetries(writer, tree);
  write_cards(writer, cards, 0);
  if (!is_one_card) write_tree(writer, tree, cards);
}

static void write_group(ProofWriter *writer, CellGroup group, char mover) {
  const Game *game = writer->game;
  Cells named;
  bits_copy(named, group.is_all_but ? game->all : group.cells, game->words);
  if (group.is_all_but) bits_subtract(named, group.cells, game->words);
  text_add(&writer->text, mover == 'A' ? "move" : "reply");
  if (!bits_any(named, game->words)) text_add(&writer->text, "-anywhere\n");
  else write_places(&writer->text, game, group.is_all_but ? "-but" : "", named);
}

/* It may hold a user's names, and must stay one line of ASCII. */
static void write_comment(Text *text, const char *comment) {
  text_add(text, "# ");
  for (const char *c = comment; *c; c++) {
    if (*c >= ' ' && *c <= '~') text_append(text, c, 1);
    else text_format(text, "%%%02X", (unsigned char)*c);
  }
  text_add(text, "\n");
}

static void write_side_claim(ProofWriter *writer, const SideClaim *side, CardList *cards) {
  Text *text = &writer->text;
  if (side->remark) write_comment(text, side->remark);
  if (side->never_wins) text_add(text, "side no-win\n");
  else text_format(text, "side %swin-within %d\n", side->no_win ? "no-" : "", side->moves);
  for (int step = 0; step < side->length; step++)
    write_group(writer, side->groups[step], writer->game->turns[step]);
  text_add(text, side->no_win ? "proof tree\n" : "proof cards\n");
  if (side->no_win) {
    write_tree_symmetries(writer, side->no_win);
    write_tree(writer, side->no_win, cards);
    return;
  }
  int first = cards->count;
  for (int i = 0; i < side->card_count; i++) card_list_add(cards, side->cards[i]);
  write_cards(writer, cards, first);
  text_add(text, "use");
  for (int i = 0; i < side->card_count; i++)
    write_number(writer, " ", card_list_number(cards, side->cards[i]));
  text_add(text, "\n");
}

/* Their cards are numbered on from the last proof's. */
static void write_side_claims(ProofWriter *writer, const Proof *proof) {
  CardList cards = {{writer->text.arena}};
  for (int i = 0; !proof->no_win && i < proof->cards.count; i++)
    card_list_append(&cards, proof->cards.items[i]);
  for (int i = 0; i < proof->side_count; i++) write_side_claim(writer, &proof->sides[i], &cards);
}

static void write_points(Text *text, const char *keyword, Point a, Point b) {
  text_format(text, "%s %d,%d %d,%d\n", keyword, a.x, a.y, b.x, b.y);
}

static void write_paving(Text *text, const Paving *paving) {
  text_add(text, "proof paving\n");
  write_points(text, "period", paving->periods[0], paving->periods[1]);
  for (int i = 0; i < paving->pair_count; i++)
    write_points(text, "pair", grid_coordinates(paving->grid, paving->pairs[i].a),
                 grid_coordinates(paving->grid, paving->pairs[i].b));
}

static void write_tile_cells(Text *text, const char *keyword, const Tile *tile, const Word *cells) {
  text_add(text, keyword);
  FOR_EACH_BIT (cell, cells, tile->game->words) {
    Point at = grid_coordinates(tile->game->grid, tile->points[cell]);
    text_format(text, " %d,%d", at.x, at.y);
  }
  text_add(text, "\n");
}

static void write_tiling(ProofWriter *writer, const Tiling *tiling) {
  Text *text = &writer->text;
  text_add(text, "proof tiling\n");
  write_points(text, "period", tiling->periods[0], tiling->periods[1]);
  for (int i = 0; i < tiling->tile_count; i++) {
    const Tile *tile = &tiling->tiles[i];
    const Game *game = writer->game = tile->game;
    write_tile_cells(text, "tile", tile, game->all);
    for (int set = 0; set < game->attack.count; set++)
      write_tile_cells(text, "set", tile, family_set(&game->attack, set, game->words));
    write_proof(writer, tile->defence, &(CardList){{text->arena}});
  }
}

static void write_defenders_claim(ProofWriter *writer, const Proof *exchanged) {
  Text *text = &writer->text;
  if (exchanged->moves) text_format(text, "claim defender-win-within %d\n", exchanged->moves);
  else text_add(text, "claim defender-no-win\n");
  const Tree *tree = exchanged->moves ? exchanged->win : exchanged->no_win;
  if (tree) write_proof(writer, tree, &(CardList){{text->arena}});
}

static bool needs_format_2(const Tree *tree) {
  for (int i = 0; tree && i < tree->attachment_count; i++)
    if (tree->attachments[i].token == TREE_PAIRING) return true;
  return tree && tree->drops_dominated;
}

Text proof_write(Proof *proof) {
  Arena *arena = proof->game->arena;
  ProofWriter writer = {proof->game, text_new(arena)};
  Text *text = &writer.text;
  bool is_newer = proof->paving || needs_format_2(proof->win) || needs_format_2(proof->no_win);
  bool is_newest = proof->game->has_arena || proof->side_count || proof->tiling ||
                   proof->exchanged || (proof->no_win && proof->no_win->shields.count);
  text_format(text, "achieve-certificate %d\n", is_newest ? 3 : is_newer ? 2 : 1);
  text_add(text, game_statement(proof->game));
  if (proof->moves) {
    text_format(text, "claim win-within %d\n", proof->moves);
    if (proof->game->has_arena) text_add(text, arena_statement(proof->game));
    write_proof(&writer, proof->win, &proof->cards);
  }
  if (proof->never_wins) text_add(text, "claim no-win\n");
  else if (proof->no_win) text_format(text, "claim no-win-within %d\n", proof->no_win_within);
  if (proof->paving) write_paving(text, proof->paving);
  if (proof->no_win) write_proof(&writer, proof->no_win, &(CardList){{arena}});
  if (proof->tiling) write_tiling(&writer, proof->tiling);
  if (proof->exchanged) write_defenders_claim(&writer, proof->exchanged);
  if (proof->side_count) write_side_claims(&writer, proof);
  text_add(text, "end\n");
  return *text;
}

#include "search/tree_builder.h"

#include <assert.h>

enum { MOST_BYTES = 256 << 20, NODES_PER_CHECK = 4096 };

typedef struct {
  Search *search;
  Board *board;
  const Horizon *horizon;
  bool attacker_proves;
  const Defender *defender; /* NULL where the search chooses the moves */
  Tree *tree;
  Table finished;
} TreeBuilder;

static void add_node(TreeBuilder *builder);

/* Returns its size in bytes. */
static size_t position_key(const Board *board, Permutation symmetry, Word *key) {
  key[0] = (Word)board->ply;
  permute_cells(board->game, symmetry, board->attacker.stones, key + 1);
  permute_cells(board->game, symmetry, board->defender.stones, key + 1 + board->words);
  return sizeof(Word) * (size_t)(1 + 2 * board->words);
}

static bool add_if_finished(TreeBuilder *builder) {
  const Group *group = builder->search->group;
  bool tries_images = group->is_small && group->listed.count * builder->board->ply <=
                                             builder->search->parameters.tree_images;
  for (int i = -1; i < (tries_images ? group->listed.count : 0); i++) {
    Permutation symmetry = i < 0 ? NULL : group->listed.items[i];
    Word key[1 + 2 * MAX_WORDS];
    if (!table_get(&builder->finished, key, position_key(builder->board, symmetry, key))) continue;
    if (symmetry) tree_add_image(builder->tree, symmetry);
    else tree_add(builder->tree, TREE_REPEAT);
    return true;
  }
  return false;
}

static void add_move(TreeBuilder *builder, int cell) {
  tree_add(builder->tree, cell == NO_CELL ? TREE_PASS : cell);
  if (cell != NO_CELL && board_completes_set(builder->board, cell)) {
    tree_add(builder->tree, TREE_LEAF);
    return;
  }
  board_play(builder->board, cell);
  add_node(builder);
  board_undo(builder->board);
}

static void add_opponents_moves(TreeBuilder *builder, Word *moves) {
  const Defender *defender = builder->defender;
  CellPairs pairing = defender ? defender->pairing(defender->context) : (CellPairs){0};
  if (pairing.count) {
    tree_add_pairing(builder->tree, pairing);
    return;
  }
  if (defender && steps_drop_dominated(builder->board, builder->horizon, moves))
    builder->tree->drops_dominated = true;
  tree_add(builder->tree, TREE_OPEN);
  FOR_EACH_BIT (cell, moves, builder->board->words) add_move(builder, cell);
  tree_add(builder->tree, TREE_CLOSE);
}

static void check_size(TreeBuilder *builder) {
  Arena *arena = builder->board->arena;
  arena_tick(arena);
  if (++builder->search->counters.tree_nodes % NODES_PER_CHECK) return;
  if (builder->tree->bytes > MOST_BYTES || arena_is_half_spent(arena))
    arena_fail(arena, ACHIEVE_UNKNOWN, NOWHERE,
               "the certificate would pass %d MiB, or half the time or memory limit",
               MOST_BYTES >> 20);
}

static void add_card(TreeBuilder *builder, const Card *card) {
  assert(card); /* the search has decided that there is one */
  tree_add_card(builder->tree, card);
}

static void add_node(TreeBuilder *builder) {
  Board *board = builder->board;
  const Outlook *now = &builder->horizon->from[board->ply];
  check_size(builder);
  bool is_over = board->ply == builder->horizon->steps;
  bool proves = board->is_defenders[board->ply] != builder->attacker_proves;
  Cells moves;
  if (!is_over && !proves) steps_required_moves(builder->search, builder->horizon, moves);
  if (is_over || (!proves && !bits_any(moves, board->words))) {
    tree_add(builder->tree, TREE_LEAF);
    return;
  }
  if (builder->attacker_proves && now->suits_cards) {
    add_card(builder, search_win(builder->search, now->moves));
    return;
  }
  /* The last few steps are shorter to write again than to keep. */
  bool is_worth_keeping = now->moves + now->replies > 5 || !now->never_twice;
  if (is_worth_keeping && add_if_finished(builder)) return;
  if (proves) {
    int cell = builder->defender ? builder->defender->reply(builder->defender->context)
                                 : steps_winning_move(builder->search, builder->horizon);
    assert(cell != NO_CELL || !builder->attacker_proves);
    add_move(builder, cell); /* a defender with nothing left to stop passes */
  } else {
    add_opponents_moves(builder, moves);
  }
  Word key[1 + 2 * MAX_WORDS];
  if (is_worth_keeping)
    *table_place(&builder->finished, key, position_key(board, NULL, key)) = builder;
}

static TreeBuilder builder_at_start(Search *search, const Horizon *horizon, bool attacker_proves,
                                    const Defender *defender) {
  Board *board = search->board;
  board_go_to(board, NULL, 0);
  return (TreeBuilder){
      search, board, horizon, attacker_proves, defender, tree_new(board->arena), {board->arena}};
}

Proof *build_win(Search *search, const Horizon *horizon, int first) {
  TreeBuilder builder = builder_at_start(search, horizon, true, NULL);
  if (first == NO_CELL) add_node(&builder);
  else if (!horizon->from->suits_cards || board_completes_set(builder.board, first))
    add_move(&builder, first);
  else add_card(&builder, search_move_wins(search, first, horizon->moves));
  Proof *proof = proof_new(builder.board->game);
  proof_claim_win(proof, horizon->moves, builder.tree);
  return proof;
}

static CellPairs searched_pairing(void *draw) {
  return draw_search_pairing(draw);
}

static int searched_reply(void *draw) {
  return draw_search_step(draw);
}

Defender defender_by_search(DrawSearch *draw) {
  return (Defender){searched_pairing, searched_reply, draw};
}

const Tree *build_no_win(Search *search, const Horizon *horizon, const Defender *defender) {
  TreeBuilder builder = builder_at_start(search, horizon, false, defender);
  add_node(&builder);
  return builder.tree;
}

static void add_lines_node(void *builder) {
  add_node(builder);
}

const Tree *build_no_win_after(Search *search, const Horizon *horizon, const SideClaim *claim) {
  TreeBuilder builder = builder_at_start(search, horizon, false, NULL);
  side_claim_visit(claim, claim->length, builder.board, add_lines_node, &builder);
  return builder.tree;
}

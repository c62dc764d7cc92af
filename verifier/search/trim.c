#include "search/trim.h"

#include "proof/card_index.h"
#include "proof/card_view.h"
#include "search/alternating.h"

typedef struct {
  Search *search;
  Board *board;
  const Parameters *parameters;
  CardIndex *index;
  const CardList *old_cards;
  const int *sizes; /* by old card: of the tree that it unfolds into, up to a cap */
  int made;         /* play cards, counted as often as they are made */
} Trimmer;

static const int *tree_sizes(Arena *arena, const CardList *cards) {
  int *sizes = NEW(arena, int, cards->count);
  for (int i = 0; i < cards->count; i++) {
    const Card *card = cards->items[i];
    int size = card->kind == CARD_PLAY;
    for (int b = 0; b < card->branch_count; b++)
      size += sizes[card_list_number(cards, card->branches[b].card)];
    sizes[i] = size < INT32_MAX / MAX_CELLS / 2 ? size : INT32_MAX / MAX_CELLS / 2;
  }
  return sizes;
}

static int size_of(const Trimmer *trimmer, const Card *old) {
  return trimmer->sizes[card_list_number(trimmer->old_cards, old)];
}

/* Looking under every symmetry pays only for a card that would take long to make. */
static const Card *earlier_card(const Trimmer *trimmer, int size, int moves) {
  const Group *group = trimmer->search->group;
  CardStore *store = trimmer->search->store;
  const Card *card = card_index_find(trimmer->index, store, moves, NULL);
  if (!group->is_small || size < 2 + group->listed.count / trimmer->parameters->images_per_card)
    return card;
  for (int i = 0; !card && i < group->listed.count; i++)
    card = card_index_find(trimmer->index, store, moves, group->listed.items[i]);
  return card;
}

static const Card *trim_card(Trimmer *trimmer, CardView old, int moves);

/* The replies after which the old card goes on with that branch. */
static void branch_replies(const Trimmer *trimmer, CardView old, int branch, Word *replies) {
  const Game *game = trimmer->board->game;
  const Branch *branches = old.card->branches;
  if (branches[branch].replies) {
    view_cells(game, old, branches[branch].replies, replies);
    return;
  }
  Cells others;
  bits_copy(replies, game->all, game->words);
  for (int i = 0; i < branch; i++) {
    view_cells(game, old, branches[i].replies, others);
    bits_subtract(replies, others, game->words);
  }
}

/* Of the old card's branches that still have an open reply: the last, or else the largest, whose
 * card may well answer the replies of the smaller ones. Sets the reply; -1 if there is none. */
static int next_branch(const Trimmer *trimmer, CardView old, const Draft *draft, int *reply) {
  int best = -1, most = -1;
  for (int branch = 0; branch < old.card->branch_count; branch++) {
    const Branch *choice = &old.card->branches[branch];
    int size = choice->replies ? size_of(trimmer, choice->card) : INT32_MAX;
    if (size <= most) continue;
    Cells replies;
    branch_replies(trimmer, old, branch, replies);
    bits_keep(replies, draft->open, trimmer->board->words);
    int cell = best_rated(search_ratings(trimmer->search), replies, trimmer->board->words);
    if (cell != NO_CELL) best = branch, most = size, *reply = cell;
  }
  return best;
}

static const Card *remake_card(Trimmer *trimmer, CardView old, int moves) {
  Search *search = trimmer->search;
  Board *board = trimmer->board;
  board_play(board, view_move(old));
  Draft draft;
  draft_start(search->store, &draft);
  draft_answer_threats(search->store, &draft);
  if (bits_count(draft.open, board->words) > 1) {
    rate_replies(search->rater, moves - 1, search_ratings(search));
    rate_counterattacks(search->rater, 3, 1, search_ratings(search));
  }
  for (int branch, reply = NO_CELL; (branch = next_branch(trimmer, old, &draft, &reply)) >= 0;) {
    board_play(board, reply);
    const Card *child = trim_card(trimmer, view_child(board->game, old, branch), moves - 1);
    board_undo(board);
    draft_cover(search->store, &draft, child);
    if (bits_any(draft.open, board->words))
      search_cover_images(search, &draft, search_symmetries(search), reply, child);
  }
  const Card *card = draft_finish(search->store, &draft);
  board_undo(board);
  return card;
}

/* The old card applies to the board's position. */
static const Card *trim_card(Trimmer *trimmer, CardView old, int moves) {
  Board *board = trimmer->board;
  arena_tick(board->arena);
  const Card *card = card_win_at_once(trimmer->search->store);
  if (card) return card;
  while (!bits_has(board->empty, view_move(old))) /* he owns it already */
    old = view_child(board->game, old, old.card->branch_count - 1);
  card = earlier_card(trimmer, size_of(trimmer, old.card), moves);
  if (card) return card;
  if (++trimmer->made > 2 * trimmer->old_cards->count)
    arena_fail(board->arena, ACHIEVE_UNKNOWN, NOWHERE, "trimming does not pay");
  int quick = trimmer->parameters->quick_win;
  card = search_win(trimmer->search, quick < old.card->height ? quick : old.card->height - 1);
  if (!card) card = remake_card(trimmer, old, moves);
  card_index_add(trimmer->index, board->arena, card);
  card_index_make_room(trimmer->index);
  return card;
}

typedef struct {
  const uint16_t *token;
  const Attachment *attachment;
  Tree *tree;
  int longest;
} TreeCopy;

/* Copies one node, with its cards trimmed. `made` counts the attacker's steps so far. */
static void copy_node(Trimmer *trimmer, TreeCopy *copy, int made) {
  Board *board = trimmer->board;
  int token = *copy->token++;
  if (token == TREE_CARD) {
    const Card *old = copy->attachment++->card;
    const Card *card = trim_card(trimmer, view_of(board->game, old), old->height);
    tree_add_card(copy->tree, card);
    made += card->height;
  } else if (token == TREE_IMAGE) {
    tree_add_image(copy->tree, copy->attachment++->symmetry);
  } else {
    tree_add(copy->tree, token);
  }
  if (made > copy->longest) copy->longest = made;
  if (token == TREE_OPEN) {
    while (*copy->token != TREE_CLOSE) copy_node(trimmer, copy, made);
    tree_add(copy->tree, *copy->token++);
  } else if (token < TREE_PASS) {
    made += !board->is_defenders[board->ply];
    board_play(board, token);
    copy_node(trimmer, copy, made);
    board_undo(board);
  }
}

typedef struct {
  const Proof *proof; /* the best so far */
  Group *group;
  const Parameters *parameters;
} Trimming;

static void trim_and_certify(void *argument) {
  Trimming *trimming = argument;
  const Proof *proof = trimming->proof;
  const Parameters *parameters = trimming->parameters;
  const Game *game = proof->game;
  Group *group = trimming->group ? trimming->group : group_new(game);
  Board *board = board_new(game->arena, game);
  Trimmer trimmer = {search_new(card_store_new(board), group, transpositions_new(game->arena)),
                     board,
                     parameters,
                     card_index_new(board, parameters->trim_shelf),
                     &proof->cards,
                     tree_sizes(game->arena, &proof->cards)};
  TreeCopy copy = {proof->win->tokens, proof->win->attachments, tree_new(game->arena)};
  copy_node(&trimmer, &copy, 0);
  Proof *trimmed = proof_new(game);
  proof_claim_win(trimmed, proof->root ? copy.longest : proof->moves, copy.tree);
  for (int i = 0; i < copy.tree->attachment_count; i++)
    if (copy.tree->attachments[i].token == TREE_CARD)
      card_list_add(&trimmed->cards, copy.tree->attachments[i].card);
  if (trimmed->cards.count >= proof->cards.count) return;
  proof_certify(trimmed);
  trimming->proof = trimmed;
}

const Proof *trim_win(const Proof *proof, Group *group, const Parameters *parameters) {
  if (proof->cards.count < parameters->least_trimmed) return proof;
  for (int i = 0; i < proof->cards.count; i++)
    if (proof->cards.items[i]->kind == CARD_MOVED) return proof;
  Trimming trimming = {proof, group, parameters};
  achieve_diagnostic ignored;
  arena_attempt(proof->game->arena, trim_and_certify, &trimming, &ignored);
  return trimming.proof;
}

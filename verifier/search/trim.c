#include "search/trim.h"

#include "base/team.h"
#include "proof/card_index.h"
#include "proof/card_view.h"
#include "search/alternating.h"

/* What the threads share. Each plays the whole proof, and finds the others' cards in the index. */
typedef struct {
  const Proof *proof; /* the best so far */
  Group *group;
  const Parameters *parameters;
  int threads;
  Team *team;
  Transpositions *table;
  CardIndex *index;
  const int *sizes;    /* by old card: of the tree that it unfolds into, up to a cap */
  _Atomic int *makers; /* by old card: the threads that are remaking it */
  Tree *tree;          /* the leader's, like the next */
  int longest;
} Trimming;

typedef struct {
  Trimming *shared;
  Search *search;
  Board *board;
  Game game; /* with this thread's arena, for its views */
  int made;  /* play cards, counted as often as they are made */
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

static int number_of(const Trimmer *trimmer, const Card *old) {
  while (card_is_copy(old)) old = old->branches->card;
  return card_list_number(&trimmer->shared->proof->cards, old);
}

/* Looking under every symmetry pays only for a card that would take long to make. */
static const Card *earlier_card(const Trimmer *trimmer, int size, int moves) {
  const Trimming *shared = trimmer->shared;
  const Group *group = shared->group;
  CardStore *store = trimmer->search->store;
  const Card *card = card_index_find(shared->index, store, moves, NULL);
  if (!group->is_small || size < 2 + group->listed.count / shared->parameters->images_per_card)
    return card;
  for (int i = 0; !card && i < group->listed.count; i++)
    card = card_index_find(shared->index, store, moves, group->listed.items[i]);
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
 * card may well answer the replies of the smaller ones. One that another thread is remaking waits.
 * Sets the reply; -1 if there is none. */
static int next_branch(const Trimmer *trimmer, CardView old, const Draft *draft, int *reply) {
  int best = -1, most = -1;
  for (int branch = 0; branch < old.card->branch_count; branch++) {
    const Branch *choice = &old.card->branches[branch];
    int number = number_of(trimmer, choice->card);
    int size = trimmer->shared->makers[number] ? 0
               : choice->replies               ? trimmer->shared->sizes[number]
                                               : INT32_MAX;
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
    const Card *child = trim_card(trimmer, view_child(&trimmer->game, old, branch), moves - 1);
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
  const Trimming *shared = trimmer->shared;
  Board *board = trimmer->board;
  arena_tick(board->arena);
  const Card *card = card_win_at_once(trimmer->search->store);
  if (card) return card;
  while (!bits_has(board->empty, view_move(old))) /* he owns it already */
    old = view_child(&trimmer->game, old, old.card->branch_count - 1);
  int number = number_of(trimmer, old.card);
  card = earlier_card(trimmer, shared->sizes[number], moves);
  if (card) return card;
  if (++trimmer->made > 2 * shared->proof->cards.count)
    arena_fail(board->arena, ACHIEVE_UNKNOWN, NOWHERE, "trimming does not pay");
  int quick = shared->parameters->quick_win;
  shared->makers[number]++;
  card = search_win(trimmer->search, quick < old.card->height ? quick : old.card->height - 1);
  if (!card) card = remake_card(trimmer, old, moves);
  card_index_add(shared->index, board->arena, card);
  shared->makers[number]--;
  if (shared->threads == 1) card_index_make_room(shared->index, 0);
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
    const Card *card = trim_card(trimmer, view_of(&trimmer->game, old), old->height);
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

static void take_part(void *context, int member) {
  Trimming *shared = context;
  const Proof *proof = shared->proof;
  Arena *arena = team_arena(shared->team, member);
  Board *board = board_new(arena, proof->game);
  Trimmer trimmer = {shared, search_new(card_store_new(board), shared->group, shared->table), board,
                     *proof->game};
  trimmer.game.arena = arena;
  TreeCopy copy = {proof->win->tokens, proof->win->attachments, tree_new(arena)};
  copy_node(&trimmer, &copy, 0);
  if (member) return;
  shared->tree = copy.tree;
  shared->longest = copy.longest;
  team_dismiss(shared->team);
}

static void set_up(Trimming *trimming) {
  enum { CARDS_PER_PREFIX = 4 }; /* about; tables cannot grow while threads use them */
  const CardList *cards = &trimming->proof->cards;
  const Game *game = trimming->proof->game;
  Arena *arena = game->arena;
  if (!trimming->group) trimming->group = group_new(game);
  trimming->team = team_new(arena, trimming->threads);
  trimming->table = transpositions_new(arena);
  trimming->index = card_index_new(board_new(arena, game), trimming->parameters->trim_shelf);
  trimming->sizes = tree_sizes(arena, cards);
  trimming->makers = arena_allocate(arena, (size_t)cards->count * sizeof *trimming->makers);
  if (trimming->threads == 1) return;
  transpositions_share(trimming->table, (uint64_t)cards->count);
  card_index_make_room(trimming->index, (size_t)cards->count / CARDS_PER_PREFIX);
}

static void trim_and_certify(void *argument) {
  Trimming *trimming = argument;
  const Proof *proof = trimming->proof;
  set_up(trimming);
  team_run(trimming->team, take_part, trimming);
  const Tree *tree = trimming->tree;
  Proof *trimmed = proof_new(proof->game);
  proof_claim_win(trimmed, proof->root ? trimming->longest : proof->moves, tree);
  for (int i = 0; i < tree->attachment_count; i++)
    if (tree->attachments[i].token == TREE_CARD)
      card_list_add(&trimmed->cards, tree->attachments[i].card);
  if (trimmed->cards.count >= proof->cards.count) return;
  proof_certify(trimmed);
  trimming->proof = trimmed;
}

const Proof *trim_win(const Proof *proof, Group *group, const Parameters *parameters, int threads) {
  if (proof->cards.count < parameters->least_trimmed) return proof;
  for (int i = 0; i < proof->cards.count; i++)
    if (proof->cards.items[i]->kind == CARD_MOVED) return proof;
  Trimming trimming = {proof, group, parameters,
                       proof->cards.count < parameters->least_trimmed_together ? 1 : threads};
  achieve_diagnostic ignored;
  arena_attempt(proof->game->arena, trim_and_certify, &trimming, &ignored);
  return trimming.proof;
}

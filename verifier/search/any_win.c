#include "search/any_win.h"

enum { LONGEST_STINT = 1 << 22, BYTES_PER_TICK = 64 /* that a stint is given room for */ };
enum { LEAST_KEPT_SHARE = 1 << 10 /* of the root's visits, from which a position is never shed */ };

typedef struct {
  Search *search;
  WinSearch *positions;
} Worker;

struct AnyWin {
  Group *group;
  int moves;
  LongSearchOrder order;
  Team *team;
  uint32_t kept_visits;
  bool is_exhausted;
  uint64_t stint; /* the ticks of each thread */
  Unpacker *source;

  /* In the team's arenas. */
  Worker *workers; /* NULL until the first is made; each makes its own */
  WinGraph *graph;
  const Card **answers; /* by the defender's first stone, if he starts; NULL where still open */
  int opening;          /* the one that is being answered; or NO_CELL */
  Attack *root;         /* after that; NULL once all are answered */
};

bool any_win_suits(const Game *game) {
  for (int step = 1; step < game->steps; step++)
    if (game->turns[step] == game->turns[step - 1]) return false;
  return !game->restricts_first && (!game->is_plane || game->has_arena);
}

AnyWin *any_win_new(Group *group, int moves, LongSearchOrder order) {
  Arena *arena = group->game->arena;
  AnyWin finder = {group, moves, order, team_new(arena, order.threads),
                   (uint32_t)order.parameters->kept_visits};
  return arena_copy(arena, &finder, sizeof finder);
}

static void go_to_root(const AnyWin *finder, Board *board) {
  board_go_to(board, &finder->opening, finder->opening != NO_CELL);
}

static int strongest_open_reply(const AnyWin *finder) {
  Search *search = finder->workers->search;
  Cells open = {0};
  FOR_EACH_BIT (cell, search->board->empty, search->board->words)
    if (!finder->answers[cell]) bits_add(open, cell);
  rate_replies(search->rater, MAX_SET_SIZE, search_ratings(search));
  return best_rated(search_ratings(search), open, search->board->words);
}

/* Leaves the leader's board there. False if the defender starts, and has no stone left to try. */
static bool choose_root(AnyWin *finder) {
  Board *board = finder->workers->search->board;
  board_go_to(board, NULL, 0);
  finder->root = NULL;
  finder->opening = board->is_defenders[0] ? strongest_open_reply(finder) : NO_CELL;
  go_to_root(finder, board);
  return !board->is_defenders[board->ply];
}

static void equip_leader(AnyWin *finder) {
  Arena *arena = team_arena(finder->team, 0);
  const Game *game = finder->group->game;
  Board *board = board_new(arena, game);
  Search *search = search_new(card_store_new(board), finder->group, transpositions_new(arena));
  search->parameters = *finder->order.parameters;
  search->table->is_shared = finder->order.threads > 1; /* it goes unused, but keeps nauty out */
  if (finder->graph) win_graph_restart(finder->graph);
  else finder->graph = win_graph_new(board, search->parameters.index_shelf);
  finder->answers = NEW(arena, const Card *, game->cells);
  Worker *workers = NEW(arena, Worker, finder->order.threads);
  *workers = (Worker){search, win_search_new(search, finder->graph, finder->team, finder->moves)};
  finder->workers = workers;
  finder->is_exhausted = board->is_defenders[0] && board_has_set_within(board, &board->defender, 1);
}

static void answer_with(AnyWin *finder, const Card *card) {
  Search *search = finder->workers->search;
  Cells replies;
  card_covers(search->store, card, replies);
  FOR_EACH_BIT (reply, replies, search->board->words)
    if (!finder->answers[reply]) finder->answers[reply] = card;
}

static void answer_opening(AnyWin *finder, const Card *card) {
  Search *search = finder->workers->search;
  board_go_to(search->board, NULL, 0);
  answer_with(finder, card);
  Permutations symmetries = search_symmetries(search);
  for (int i = 0; i < symmetries.count; i++)
    if (!finder->answers[symmetries.items[i][finder->opening]])
      answer_with(finder, card_image(search->store, card, symmetries.items[i]));
}

static bool is_won(const AnyWin *finder) {
  return finder->workers && !finder->is_exhausted &&
         (!finder->root || (finder->opening == NO_CELL && finder->root->card));
}

/* Between two stints. */
static void prepare(void *context, int member) {
  AnyWin *finder = context;
  (void)member;
  bool needs_root = !finder->workers;
  if (needs_root) {
    equip_leader(finder);
  } else if (finder->opening != NO_CELL && finder->root->card) {
    answer_opening(finder, finder->root->card);
    needs_root = true;
  }
  if (needs_root && choose_root(finder))
    finder->root = win_search_position(finder->workers->positions);
  finder->is_exhausted |= finder->root && !finder->root->card && finder->root->cost >= HOPELESS;
  win_graph_make_room(finder->graph);
}

static void take_part(void *context, int member) {
  const AnyWin *finder = context;
  Worker *worker = &finder->workers[member];
  if (!worker->positions) {
    worker->search = search_beside(finder->workers->search, team_arena(finder->team, member));
    worker->positions = win_search_new(worker->search, finder->graph, finder->team, finder->moves);
  }
  go_to_root(finder, worker->search->board);
  win_search_run(worker->positions, member ? UINT32_MAX : finder->stint);
}

void any_win_collect_counters(const AnyWin *finder) {
  for (int i = 0; finder->workers && i < finder->order.threads; i++) {
    Search *search = finder->workers[i].search;
    if (!search) continue;
    counters_add(finder->order.counters, &search->counters);
    search->counters = (Counters){0};
  }
}

static Proof *proof_of_answers(const AnyWin *finder) {
  const Game *game = finder->group->game;
  const Board *board = finder->workers->search->board;
  Tree *tree = tree_new(game->arena);
  int moves = 0;
  tree_add(tree, TREE_OPEN);
  FOR_EACH_BIT (reply, board->empty, board->words) {
    tree_add(tree, reply);
    tree_add_card(tree, finder->answers[reply]);
    if (finder->answers[reply]->height > moves) moves = finder->answers[reply]->height;
  }
  tree_add(tree, TREE_CLOSE);
  Proof *proof = proof_new(game);
  proof_claim_win(proof, moves, tree);
  return proof;
}

void any_win_tighten(AnyWin *finder, int moves) {
  any_win_collect_counters(finder);
  finder->workers = NULL;
  finder->root = NULL;
  finder->is_exhausted = false;
  finder->moves = moves;
}

void any_win_forget(AnyWin *finder) {
  any_win_tighten(finder, finder->moves);
  team_clear(finder->team);
  finder->graph = NULL;
}

void any_win_pack(AnyWin *finder, Packer *packer) {
  const Game *game = finder->group->game;
  pack(packer, finder->root != NULL);
  if (!finder->root) return;
  CardPacker cards = card_packer(packer, game);
  for (int cell = 0; cell < game->cells; cell++) pack_card(&cards, finder->answers[cell]);
  win_graph_pack(finder->graph, finder->root, finder->kept_visits, &cards);
}

static void unpack_as_leader(void *context, int member) {
  AnyWin *finder = context;
  Unpacker in = {team_arena(finder->team, member), finder->source->at, finder->source->end};
  equip_leader(finder);
  CardUnpacker cards = {&in, finder->workers->search->store};
  for (int cell = 0; cell < finder->group->game->cells; cell++)
    finder->answers[cell] = unpack_card(&cards);
  unpack_require(&in, choose_root(finder));
  finder->root = win_graph_unpack(finder->graph, &cards);
  finder->source->at = in.at;
}

void any_win_unpack(AnyWin *finder, Unpacker *unpacker) {
  any_win_forget(finder);
  finder->source = unpacker;
  if (unpack(unpacker)) team_run_alone(finder->team, unpack_as_leader, finder);
}

/* Packing drops the positions that have cost little, and the cards that no position needs. */
static void shed_positions(AnyWin *finder, size_t allowance) {
  for (uint32_t visits = finder->root->visits;; finder->kept_visits *= 4) {
    Packer packer = {finder->order.scratch};
    any_win_pack(finder, &packer);
    any_win_unpack(finder,
                   &(Unpacker){finder->order.scratch, packer.data, packer.data + packer.length});
    arena_clear(finder->order.scratch);
    count_shedding(&finder->order);
    size_t bytes = team_bytes(finder->team);
    if (bytes <= allowance / 2) return;
    if (finder->kept_visits < visits / LEAST_KEPT_SHARE) continue;
    if (bytes > allowance / 8 * 7) arena_fail_for_memory(finder->group->game->arena);
    return;
  }
}

Proof *any_win_run(AnyWin *finder, uint64_t ticks) {
  const Game *game = finder->group->game;
  size_t allowance = team_allowance(finder->team, finder->order.share);
  team_run_alone(finder->team, prepare, finder);
  if (!is_won(finder) && !finder->is_exhausted && team_bytes(finder->team) > allowance)
    shed_positions(finder, allowance);
  if (!is_won(finder) && !finder->is_exhausted) {
    finder->stint =
        stint_length(ticks, allowance / BYTES_PER_TICK, LONGEST_STINT, finder->order.threads);
    team_run(finder->team, take_part, finder);
    team_run_alone(finder->team, prepare, finder);
  }
  if (!is_won(finder)) return NULL;
  if (!finder->root) return proof_of_answers(finder);
  const Card *card = finder->root->card;
  return proof_by_cards(game, (Line){0}, card, card->height);
}

bool any_win_is_exhausted(const AnyWin *finder) {
  return finder->is_exhausted;
}

const Game *any_win_game(const AnyWin *finder) {
  return finder->group->game;
}

static const Defence *cheapest_move(const Attack *attack, int *reply) {
  const Defence *cheapest = NULL;
  uint64_t most = 0;
  for (const Defence *defence = attack->tried; defence; defence = defence->next)
    if (defence->cost < HOPELESS && defence->active_count &&
        (!cheapest || defence->cost < cheapest->cost))
      cheapest = defence;
  for (int i = 0; cheapest && i < cheapest->active_count; i++)
    if (!i || cheapest->active[i]->visits > most) most = cheapest->active[i]->visits, *reply = i;
  return cheapest;
}

Frontier any_win_frontier(const AnyWin *finder) {
  const Game *game = finder->group->game;
  Frontier frontier = {0};
  int empty = game_empty_count(game), reply = 0;
  if (finder->root && finder->opening != NO_CELL) {
    int open = empty;
    for (int cell = 0; cell < game->cells; cell++) open -= finder->answers[cell] != NULL;
    frontier_add_level(&frontier, open, empty);
    frontier_add_step(&frontier, finder->opening);
  }
  const Defence *defence;
  for (const Attack *attack = finder->root; attack && frontier.level_count < FRONTIER_LEVELS &&
                                            (defence = cheapest_move(attack, &reply));
       attack = defence->active[reply]) {
    frontier_add_step(&frontier, defence->move);
    frontier_add_level(&frontier, bits_count(defence->open, game->words), empty - frontier.steps);
    frontier_add_step(&frontier, defence->replies[reply]);
  }
  return frontier;
}

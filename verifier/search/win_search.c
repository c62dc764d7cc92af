#include "search/win_search.h"

#include "search/threat_run.h"

#include <math.h>

struct WinSearch {
  Search *search;
  Board *board;
  const Parameters *parameters;
  RunSearch *runs;
  Ranking *ranking;
  WinGraph *graph;
  const Team *team;
  int last_ply; /* at which the attacker may still move */
  int touched;  /* a set that lacks more than so many has no stone */
  uint64_t last_tick;
  uint32_t upsets; /* the graph's, when this thread left the root */
  float strengths[MAX_SET_SIZE + 1];
  Rating attack_worth[MAX_SET_SIZE + 1], defence_worth[MAX_SET_SIZE + 1];
};

static int moves_left(const WinSearch *search) {
  return (search->last_ply - search->board->ply + 2) / 2;
}

/* Of the sets that hold one of the side's stones. */
static float strength_of(const WinSearch *search, const Side *side) {
  Board *board = search->board;
  float sum = 0;
  if (!board_has_set_within(board, side, search->touched)) return 0;
  FOR_EACH_BIT (set, board->set_bits, side->length / 64)
    sum += side->lacking[set] < side->sizes[set] ? search->strengths[side->lacking[set]] : 0;
  return sum;
}

/* On a large board most sets have no stone, and leaving them out keeps the cost to that of the
 * zone. */
static int horizon_of(const WinSearch *search, int moves) {
  const Board *board = search->board;
  bool is_small = board->attacker.family->count < search->parameters->many_sets;
  return moves < search->touched || board->ply < 2 || is_small ? moves : search->touched;
}

Attack *win_search_position(WinSearch *search) {
  const Board *board = search->board;
  const Parameters *parameters = search->parameters;
  Attack *known = win_graph_find(search->graph, board);
  if (known) return known;
  float own = 1 + strength_of(search, &board->attacker),
        defence = 1 + strength_of(search, &board->defender);
  float cost = powf(defence, parameters->defence_power) / powf(own, parameters->attack_power);
  return win_graph_add(search->graph, board, cost);
}

WinSearch *win_search_new(Search *own, WinGraph *graph, const Team *team, int moves) {
  Board *board = own->board;
  const Parameters *parameters = &own->parameters;
  WinSearch *search = NEW(board->arena, WinSearch, 1);
  *search = (WinSearch){own,
                        board,
                        parameters,
                        run_search_new(own),
                        ranking_new(board),
                        graph,
                        team,
                        board->is_defenders[0] + 2 * moves - 2};
  for (const Side *side = &board->attacker; side <= &board->defender; side++)
    for (int set = 0; set < side->family->count; set++)
      if (side->sizes[set] - 1 > search->touched) search->touched = side->sizes[set] - 1;
  for (int lacking = 1; lacking <= MAX_SET_SIZE; lacking++)
    search->strengths[lacking] = powf(parameters->strength_growth, (float)(3 - lacking));
  float worth = 1 << 18;
  for (int lacking = 3; lacking <= MAX_SET_SIZE; lacking++, worth /= parameters->set_growth) {
    search->attack_worth[lacking] = (Rating)(worth + 1) << 32;
    search->defence_worth[lacking - 1] = (Rating)(worth * parameters->block_worth) << 32;
  }
  search->attack_worth[2] = (Rating)((1 << 18) * parameters->threat_worth) << 32;
  return search;
}

static Permutations symmetries_here(WinSearch *search) {
  return search->board->ply <= search->parameters->symmetric_plies
             ? search_symmetries(search->search)
             : (Permutations){0};
}

/* The replies. */

static bool run_after(WinSearch *search, int reply, ForcingRun *run, Word *weak_spots) {
  board_play(search->board, reply);
  bool wins = find_run(search->runs, moves_left(search), run);
  board_undo(search->board);
  if (!wins || !weak_spots) return wins;
  /* Where the run needs the reply itself, it serves for no other. */
  board_play(search->board, NO_CELL);
  if (!run_weak_spots(search->runs, run, weak_spots))
    bits_copy(weak_spots, search->board->empty, search->board->words);
  board_undo(search->board);
  return true;
}

static Rating *rate_defences(WinSearch *search) {
  Rating *ratings = search_ratings(search->search);
  rate_replies(search->search->rater, horizon_of(search, moves_left(search) + 1), ratings);
  rate_counterattacks(search->search->rater, 3, 1, ratings);
  return ratings;
}

/* A move that threatens no run leaves every reply open. */
static void drop_replies_lost_to_runs(WinSearch *search, Word *open) {
  int words = search->board->words, failures = 0;
  ForcingRun run;
  Cells left, weak_spots;
  if (!run_after(search, NO_CELL, &run, weak_spots)) return;
  bits_keep(open, weak_spots, words);
  bits_copy(left, open, words);
  const Rating *ratings = rate_defences(search);
  for (int reply; failures < search->parameters->failed_runs &&
                  (reply = best_rated(ratings, left, words)) != NO_CELL;) {
    bits_remove(left, reply);
    if (!run_after(search, reply, &run, weak_spots)) {
      failures++;
      continue;
    }
    bits_remove(open, reply);
    bits_keep(open, weak_spots, words);
    bits_keep(left, weak_spots, words);
  }
}

/* Once no reply is open. A run's card may cover less than the run does, and then some open again.
 */
static const Card *finish_defence(WinSearch *search, Defence *defence) {
  Board *board = search->board;
  CardStore *store = search->search->store;
  Draft draft;
  draft_start(store, &draft);
  draft_answer_threats(store, &draft);
  Cells left;
  ForcingRun run;
  for (const Proved *proved = defence->proved; proved; proved = proved->next)
    draft_cover(store, &draft, proved->card);
  const Rating *ratings = rate_defences(search);
  bits_copy(left, draft.open, board->words);
  for (int reply; (reply = best_rated(ratings, left, board->words)) != NO_CELL;) {
    board_play(board, reply);
    const Card *card =
        find_run(search->runs, moves_left(search), &run) ? run_card(search->runs, &run) : NULL;
    board_undo(board);
    if (card) draft_cover(store, &draft, card);
    bits_remove(left, reply);
    bits_keep(left, draft.open, board->words);
  }
  if (!bits_any(draft.open, board->words)) return draft_finish(store, &draft);
  bits_copy(defence->open, draft.open, board->words);
  draft_abandon(store, &draft);
  return NULL;
}

static void note_proved(WinSearch *search, Defence *defence, const Card *card) {
  Board *board = search->board;
  Cells replies;
  card_covers(search->search->store, card, replies);
  if (!bits_meet(replies, defence->open, board->words)) return;
  bits_subtract(defence->open, replies, board->words);
  defence_add_proof(defence, board->arena, card);
}

/* Sends the threads that are below the position back to the root. */
static void upset(const WinSearch *search, const Attack *attack, int own_workers) {
  if (attack->workers > own_workers) search->graph->upsets++;
}

static void take_proofs(WinSearch *search, Defence *defence) {
  for (int i = 0; i < defence->active_count; i++) {
    const Card *card = defence->active[i]->card;
    if (!card || !bits_has(defence->open, defence->replies[i])) continue;
    note_proved(search, defence, card);
    Permutations symmetries = symmetries_here(search);
    for (int s = 0; s < symmetries.count; s++)
      if (bits_has(defence->open, symmetries.items[s][defence->replies[i]]))
        note_proved(search, defence, card_image(search->search->store, card, symmetries.items[s]));
  }
  int kept = 0;
  for (int i = 0; i < defence->active_count; i++) {
    if (!bits_has(defence->open, defence->replies[i])) {
      upset(search, defence->active[i], 0);
      continue;
    }
    defence->replies[kept] = defence->replies[i];
    defence->active[kept++] = defence->active[i];
  }
  defence->active_count = (int16_t)kept;
}

/* Takes the strongest open replies, one from each orbit. */
static void activate_replies(WinSearch *search, Defence *defence) {
  const Board *board = search->board;
  int words = board->words;
  Permutations symmetries = symmetries_here(search);
  Cells waiting;
  bits_copy(waiting, defence->open, words);
  const Rating *ratings = rate_defences(search);
  int count = 0;
  for (; bits_any(waiting, words); count++) {
    if (count >= search->parameters->active_replies && !symmetries.count) break;
    int reply = count < defence->active_count ? defence->replies[count]
                                              : best_rated(ratings, waiting, words);
    bits_remove(waiting, reply);
    for (int s = 0; s < symmetries.count; s++) bits_remove(waiting, symmetries.items[s][reply]);
    if (count != defence->active_count || count >= search->parameters->active_replies) continue;
    defence->replies[count] = (int16_t)reply;
    board_play(search->board, reply);
    defence->active[count] = win_search_position(search);
    defence->active_count++;
    board_undo(search->board);
  }
  defence->open_count = (int16_t)(count + bits_count(waiting, words));
}

static float scale_of(const WinSearch *search, const Defence *defence) {
  const Parameters *parameters = search->parameters;
  return powf((float)defence->open_count, parameters->reply_power) / (float)defence->active_count *
         (defence->open_count == 1 ? parameters->forcing_factor : parameters->move_factor) *
         defence->bias;
}

static float sum_of_costs(const Defence *defence) {
  float sum = 0;
  for (int i = 0; i < defence->active_count; i++) sum += defence->active[i]->cost;
  return sum;
}

/* Brings it up to date with its replies, and returns its card if none is left. It is locked. */
static const Card *settle(WinSearch *search, Defence *defence) {
  for (bool is_stale = !defence->active_count;; is_stale = false) {
    for (int i = 0; i < defence->active_count; i++) is_stale |= defence->active[i]->card != NULL;
    if (!is_stale) break;
    take_proofs(search, defence);
    const Card *card =
        bits_any(defence->open, search->board->words) ? NULL : finish_defence(search, defence);
    if (card) return card;
    activate_replies(search, defence);
  }
  float cost = fminf(HOPELESS, sum_of_costs(defence) * scale_of(search, defence));
  for (int i = 0; i < defence->active_count; i++)
    if (defence->active[i]->cost >= HOPELESS) cost = HOPELESS;
  atomic_store_explicit(&defence->cost, cost, memory_order_relaxed);
  return NULL;
}

static void visit_attack(WinSearch *search, Attack *attack, float limit);

static bool must_return(const WinSearch *search) {
  return arena_ticks(search->board->arena) > search->last_tick ||
         search->graph->upsets != search->upsets || team_is_done(search->team);
}

/* Of those with the fewest threads: one that has had no visit; or else the dearest, as it is the
 * likeliest to refute the move. */
static int next_reply(const Defence *defence) {
  int next = 0;
  for (int i = 1; i < defence->active_count; i++) {
    const Attack *best = defence->active[next], *other = defence->active[i];
    int crowding = other->workers - best->workers;
    if (crowding ? crowding < 0 : best->visits && (!other->visits || other->cost > best->cost))
      next = i;
  }
  return next;
}

static const Card *visit_defence(WinSearch *search, Defence *defence, float limit) {
  for (bool is_first = true;; is_first = false) {
    lock_take(&defence->lock, search->board->arena);
    const Card *card = settle(search, defence);
    if (card || defence->cost >= HOPELESS ||
        (!is_first && (defence->cost > limit || must_return(search)))) {
      lock_give(&defence->lock);
      return card;
    }
    int next = next_reply(defence), reply = defence->replies[next];
    Attack *attack = defence->active[next];
    float room = limit / scale_of(search, defence) - (sum_of_costs(defence) - attack->cost);
    attack->workers++;
    lock_give(&defence->lock);
    board_play(search->board, reply);
    visit_attack(search, attack, attack->visits ? room : 0);
    board_undo(search->board);
    attack->workers--;
  }
}

/* The moves. */

static void list_moves(WinSearch *search, Attack *attack) {
  Board *board = search->board;
  int words = board->words, moves = moves_left(search);
  Cells cells;
  Rating *ratings = search_ratings(search->search);
  rate_by_worth(search->search->rater, horizon_of(search, moves), search->attack_worth,
                search->defence_worth, ratings);
  if (board_threats(board, &board->defender, cells)) {
    if (bits_count(cells, words) > 1) bits_clear(cells, words);
  } else if (horizon_of(search, moves) < moves) {
    bits_copy(cells, board->empty, words);
  } else {
    board_cells_within(board, &board->attacker, moves, cells);
  }
  game_remove_ghosts(board->game, cells);
  if (moves < 3) bits_clear(cells, words); /* a run would have found the win */
  if (board->ply <= search->parameters->symmetric_plies) search_fold(search->search, cells);
  int old_winner = win_graph_old_winner(search->graph, board);
  if (old_winner != NO_CELL) ratings[old_winner] |= (Rating)1 << 63;
  rank_cells(ratings, cells, words, search->ranking);
  /* On the plane all first moves are alike, and the middle of the arena has most room. */
  int most = board->game->is_plane && !board->ply ? 1 : search->parameters->most_moves;
  int count = search->ranking->count < most ? search->ranking->count : most;
  int16_t *best = NEW(board->arena, int16_t, count + 1);
  for (int i = 0; i < count; i++) best[i] = (int16_t)ranking_next(search->ranking);
  best[count] = NO_CELL;
  const int16_t *none = NULL;
  atomic_compare_exchange_strong(&attack->moves, &none, best);
}

static const Card *weigh_move(WinSearch *search, Attack *attack, int rank) {
  Board *board = search->board;
  int move = attack->moves[rank];
  const Card *card = NULL;
  search->search->counters.moves_weighed++;
  int old_winner = win_graph_old_winner(search->graph, board);
  board_play(board, move);
  Cells open = {0};
  bits_copy(open, board->empty, board->words);
  Rating *ratings = search_ratings(search->search);
  int moves = moves_left(search);
  if (rate_replies(search->search->rater, horizon_of(search, moves), ratings) >= WHOLE ||
      rate_replies(search->search->rater, moves, ratings) >= WHOLE) {
    drop_replies_lost_to_runs(search, open);
    Defence *defence = defence_new(board, move, open);
    defence->bias = move == old_winner ? search->parameters->favour_factor : 1;
    card = settle(search, defence);
    attack_add_defence(attack, defence);
  }
  board_undo(board);
  attack->weighed++;
  return card;
}

static float untried_cost(const WinSearch *search, const Attack *attack, int rank) {
  const Parameters *parameters = search->parameters;
  if (attack->moves[rank] == NO_CELL) return HOPELESS;
  if (rank < parameters->first_moves) return 0;
  return attack->first_cost * parameters->untried_cost * powf((float)rank, parameters->rank_power);
}

static const Card *known_win(WinSearch *search) {
  const Card *card =
      card_index_find(search->graph->cards, search->search->store, moves_left(search), NULL);
  search->search->counters.cards_reused += card != NULL;
  return card;
}

static const Card *quick_win(WinSearch *search) {
  ForcingRun run;
  if (find_run(search->runs, moves_left(search), &run)) return run_card(search->runs, &run);
  return known_win(search);
}

typedef struct {
  Defence *defence;   /* NULL for the next untried move */
  int16_t rank;       /* of that */
  float cost, second; /* the same for the next best */
  float least;        /* of any move, were there no other thread */
  bool is_whole;      /* no move is being weighed */
} MoveChoice;

/* A move looks dearer while each of its replies has a thread. */
static MoveChoice choose_move(const WinSearch *search, const Attack *attack) {
  int16_t rank = attack->started;
  bool is_whole = attack->weighed == rank;
  float untried = untried_cost(search, attack, rank);
  MoveChoice choice = {NULL, rank, untried, HOPELESS, untried, is_whole};
  for (Defence *defence = attack->tried; defence; defence = defence->next) {
    float cost = defence->cost;
    choice.least = cost < choice.least ? cost : choice.least;
    if (defence->workers >= defence->active_count && cost < HOPELESS)
      cost = fminf(cost * search->parameters->crowding_cost, HOPELESS / 2);
    if (cost < choice.cost)
      choice.second = choice.cost, choice.cost = cost, choice.defence = defence;
    else if (cost < choice.second) choice.second = cost;
  }
  return choice;
}

static const Card *follow_move(WinSearch *search, Defence *defence, float limit) {
  defence->workers++;
  board_play(search->board, defence->move);
  const Card *card = visit_defence(search, defence, limit);
  board_undo(search->board);
  defence->workers--;
  return card;
}

/* Returns its card, if this thread makes one. */
static const Card *work_on_moves(WinSearch *search, Attack *attack, float limit) {
  const Parameters *parameters = search->parameters;
  const uint64_t *weighed = &search->search->counters.moves_weighed;
  for (bool is_first = true; !attack->card; is_first = false) {
    MoveChoice choice = choose_move(search, attack);
    float wear = powf(1 + (float)attack->visits, parameters->effort_power);
    float cost = choice.least < HOPELESS ? fminf(choice.least * wear, HOPELESS / 2) : HOPELESS;
    if (cost > 0 && choice.is_whole)
      atomic_store_explicit(&attack->cost, cost, memory_order_relaxed);
    if (choice.cost >= HOPELESS ||
        (!is_first && choice.least > 0 && (cost > limit || must_return(search))))
      break;
    uint64_t before = *weighed;
    const Card *card = NULL;
    if (choice.defence)
      card = follow_move(search, choice.defence,
                         fminf(limit / wear, choice.second * parameters->stickiness));
    else if (atomic_compare_exchange_strong(&attack->started, &choice.rank,
                                            (int16_t)(choice.rank + 1)))
      card = weigh_move(search, attack, choice.rank);
    attack->visits += (uint32_t)(*weighed - before);
    if (card) return card;
  }
  return NULL;
}

static void visit_attack(WinSearch *search, Attack *attack, float limit) {
  arena_tick(search->board->arena);
  const Card *card = !attack->moves ? quick_win(search)
                     : attack->visits >= (uint32_t)search->parameters->indexed_visits
                         ? known_win(search)
                         : NULL;
  if (!card) {
    if (!attack->moves) list_moves(search, attack);
    card = work_on_moves(search, attack, limit);
    if (card) win_graph_note_win(search->graph, search->board, card);
  }
  if (!card) return;
  attack->card = card;
  upset(search, attack, 1);
}

void win_search_run(WinSearch *search, uint64_t ticks) {
  Attack *root = win_search_position(search);
  search->last_tick = arena_ticks(search->board->arena) + ticks;
  do {
    search->upsets = search->graph->upsets;
    root->workers++;
    if (!root->card) visit_attack(search, root, HOPELESS);
    root->workers--;
    search->upsets = search->graph->upsets;
  } while (!root->card && root->cost < HOPELESS && !must_return(search));
}

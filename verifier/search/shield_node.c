#include "search/shield_node.h"

#include "search/residual_pairing.h"

#include <assert.h>
#include <math.h>

static ShieldNode *node_new(ShieldWorker *worker, const Residual *position, bool defends) {
  ShieldNode *node = worker->spare_nodes;
  size_t bytes = sizeof *node + sizeof(float) * (size_t)worker->board->game->cells;
  if (node) worker->spare_nodes = node->sibling;
  else node = arena_allocate(worker->arena, bytes);
  node->sibling = NULL;
  node->position = *position;
  node->defends = defends;
  node->tried = node->workers = 0;
  node->is_private = false;
  node->outcome = DRAW_OPEN;
  node->loss = 0;
  node->work = 1;
  arena_tick(worker->arena);
  worker->counters.shield_visits++;
  return node;
}

void node_free(ShieldWorker *worker, ShieldNode *node) {
  for (ShieldNode *child; (child = node->children);) {
    node->children = child->sibling;
    node_free(worker, child);
  }
  for (AnswerLink *link; (link = node->answers);) {
    node->answers = link->next;
    link->next = worker->spare_answers;
    worker->spare_answers = link;
  }
  node->sibling = worker->spare_nodes;
  worker->spare_nodes = node;
}

static const Survey *survey_of(ShieldWorker *worker, const ShieldNode *node) {
  if (worker->surveyed != node) residual_survey(worker->board, &node->position, &worker->survey);
  worker->surveyed = node;
  return &worker->survey;
}

static void set_holds(ShieldNode *node, Answer result) {
  node->result = result;
  node->outcome = DRAW_HOLDS;
}

static void set_fails(ShieldNode *node, Mask loss) {
  node->loss |= loss;
  node->outcome = DRAW_FAILS;
}

/* The attacker's step. */

static int shelf_for(const ShieldWorker *worker, uint64_t work) {
  int shelf = (63 - __builtin_clzll(work)) / worker->parameters->shelf_step;
  return shelf < SHELF_COUNT ? shelf : SHELF_COUNT - 1;
}

static void stock_and_tell(ShieldWorker *worker, const Shield *shield, int shelf) {
  ShieldNews *news = worker->news;
  shield_stock_add(worker->stock, shield, shelf);
  if (!news || shelf < worker->parameters->shared_shelf) return;
  uint64_t count = news->count;
  atomic_store_explicit(&news->shields[count % NEWS_ROOM], shield, memory_order_release);
  atomic_store_explicit(&news->shelves[count % NEWS_ROOM], (uint8_t)shelf, memory_order_release);
  atomic_store_explicit(&news->count, count + 1, memory_order_release);
}

static void note_decided(ShieldWorker *worker, const ShieldNode *node, Decision decision) {
  shield_table_note(worker->table, node->hash, decision, shelf_for(worker, node->work));
}

/* `shield` is for the reduced position; NULL if the pairs do everything. */
static void hold_by(ShieldWorker *worker, ShieldNode *node, const Shield *shield, bool is_new) {
  ShieldStore *store = worker->store;
  const Shield *whole = shield_by_pairs(store, &node->pairs, shield, &node->unreduced);
  set_holds(node, (Answer){whole, NO_CELL});
  if (!is_new && whole == shield) return;
  int shelf = shelf_for(worker, node->work);
  stock_and_tell(worker, whole, shelf);
  if (node->work < (uint64_t)worker->parameters->image_work) return;
  for (int i = 0; i < store->symmetries.count; i++)
    stock_and_tell(worker, shield_image(store, whole, i), shelf);
}

static void hold_by_answers(ShieldWorker *worker, ShieldNode *node) {
  Answer answers[MASK_CELLS + 1];
  int count = 0;
  for (const AnswerLink *link = node->answers; link; link = link->next)
    answers[count++] = link->answer;
  const Shield *shield =
      shield_by_answers(worker->store, &node->position, survey_of(worker, node), answers, count);
  note_decided(worker, node, (Decision){shield});
  hold_by(worker, node, shield, true);
}

void node_offer_answer(ShieldWorker *worker, ShieldNode *node, Answer answer) {
  Mask left = answer_leaves(answer, survey_of(worker, node), node->open);
  if (left == node->open) return;
  AnswerLink *link = worker->spare_answers;
  if (link) worker->spare_answers = link->next;
  else link = NEW(worker->arena, AnswerLink, 1);
  *link = (AnswerLink){node->answers, answer};
  node->answers = link;
  node->open = left;
}

/* The zone is free of the attacker's stones. One reply may make up for all else that is amiss. */
static void try_shield(ShieldWorker *worker, ShieldNode *node, const Shield *shield) {
  const MaskBoard *board = worker->board;
  const Residual *position = &node->position;
  Mask replies = position->free, lacking = shield->stake->own & ~position->own;
  if (lacking & (lacking - 1)) return;
  if (lacking) replies &= lacking;
  bool applies = !lacking;
  for (int w = 0; w < board->words; w++)
    for (Word sets = position->live.bits[w] & ~shield->stops[w]; sets; sets &= sets - 1) {
      replies &= board->sets[64 * w + __builtin_ctzll(sets)];
      if (!replies) return;
      applies = false;
    }
  if (!replies) return;
  worker->counters.shields_reused++;
  if (applies) {
    note_decided(worker, node, (Decision){shield});
    hold_by(worker, node, shield, false);
    return;
  }
  Mask best = replies & shield->zone ? replies & shield->zone : replies & ~node->open;
  node_offer_answer(worker, node, (Answer){shield, mask_first(best ? best : replies)});
}

typedef struct {
  ShieldWorker *worker;
  ShieldNode *node;
} Fitting;

static bool offer_shield(void *context, const Shield *shield) {
  const Fitting *fitting = context;
  try_shield(fitting->worker, fitting->node, shield);
  return node_is_decided(fitting->node);
}

static void try_shelves(ShieldWorker *worker, ShieldNode *node, int lowest) {
  shield_stock_sift(worker->stock, &node->position, lowest, offer_shield, &(Fitting){worker, node});
}

static float guess(const ShieldWorker *worker, float potential) {
  float power = worker->parameters->potential_cost * potential;
  return expf(power > 50 ? 50 : power < -50 ? -50 : power);
}

static float own_weight(const ShieldWorker *worker, int cell) {
  return worker->board->is_strong ? worker->survey.own_weights[cell] : 0;
}

/* Whether a cell that is at least as good for both players comes before it. */
static bool is_dominated(const ShieldWorker *worker, int cell) {
  const Survey *survey = &worker->survey;
  if (survey->own_in_twos & mask_of(cell)) return false;
  FOR_EACH_CELL (other, survey->companions[cell] & survey->used & ~mask_of(cell))
    if (own_weight(worker, other) >= own_weight(worker, cell) &&
        (other < cell || !(survey->companions[other] & mask_of(cell))))
      return true;
  return false;
}

static bool recall(ShieldWorker *worker, ShieldNode *node) {
  Decision known;
  if (!shield_table_recall(worker->table, node->hash, &known)) return false;
  if (!known.shield) set_fails(node, known.loss);
  else if (shield_applies(worker->board, known.shield, &node->position))
    hold_by(worker, node, known.shield, false);
  return node_is_decided(node);
}

static bool finds_pairing(ShieldWorker *worker, ShieldNode *node) {
  const Parameters *parameters = worker->parameters;
  if (survey_of(worker, node)->potential > parameters->pairing_potential ||
      !residual_find_pairing(worker->board, &node->position, parameters->quick_dead_ends,
                             &node->pairs))
    return false;
  worker->counters.pairings++;
  hold_by(worker, node, NULL, true);
  return true;
}

static void start_attack(ShieldWorker *worker, ShieldNode *node) {
  const Survey *survey = &worker->survey;
  Residual *position = &node->position;
  node->unreduced = position->live;
  node->loss = residual_reduce(worker->board, position, &worker->survey, &node->pairs);
  worker->surveyed = node;
  node->open = node->untried = position->free;
  FOR_EACH_CELL (cell, survey->own_threats) node->open &= mask_of(cell);
  if (survey->threats) set_fails(node, mask_of(mask_first(survey->threats)));
  else if (survey->forks & node->open)
    set_fails(node, residual_fork(worker->board, position, mask_first(survey->forks & node->open)));
  else if (!survey->used) hold_by(worker, node, NULL, true);
  else node->hash = residual_hash(worker->board, position, survey);
}

static void guess_moves(ShieldWorker *worker, ShieldNode *node) {
  const Survey *survey = survey_of(worker, node);
  const Parameters *parameters = worker->parameters;
  FOR_EACH_CELL (cell, node->open) {
    float own = survey->own_potential - own_weight(worker, cell);
    float potential = survey->potential + survey->weights[cell] - parameters->own_share * own;
    node->costs[cell] =
        is_dominated(worker, cell) ? 0 : guess(worker, potential - parameters->reply_gain);
  }
}

void node_try_shortcuts(ShieldWorker *worker, ShieldNode *node) {
  if (node->defends || node_is_decided(node) || recall(worker, node) || finds_pairing(worker, node))
    return;
  try_shelves(worker, node, 0);
  if (!node_is_decided(node)) guess_moves(worker, node);
}

/* The defender's step. */

static void start_defence(ShieldWorker *worker, ShieldNode *node) {
  worker->surveyed = NULL;
  const Survey *survey = survey_of(worker, node);
  const Parameters *parameters = worker->parameters;
  Mask replies = survey->used | survey->own_used;
  FOR_EACH_CELL (cell, survey->threats) replies &= mask_of(cell);
  node->loss = survey->threats;
  node->open = 0;
  FOR_EACH_CELL (cell, replies) {
    if (!survey->threats && is_dominated(worker, cell)) continue;
    float own = survey->own_potential + own_weight(worker, cell);
    node->costs[cell] =
        guess(worker, survey->potential - survey->weights[cell] - parameters->own_share * own);
    node->open |= mask_of(cell);
  }
  node->untried = node->open;
}

/* A reply outside the cells of a win does not stop it, unless it helps towards a threat. */
static void refute_reply(ShieldWorker *worker, ShieldNode *node, const ShieldNode *child) {
  Mask hopeful = child->loss;
  if (worker->board->is_strong) {
    const Survey *survey = survey_of(worker, node);
    hopeful |= survey->own_in_twos;
    if (mask_count(child->loss) > worker->parameters->short_win) hopeful |= survey->own_used;
  }
  node->loss |= child->loss | mask_of(child->move);
  node->open &= hopeful & ~mask_of(child->move);
}

/* Both steps. */

void node_learn(ShieldWorker *worker, ShieldNode *node, const ShieldNode *child) {
  if (node->defends) {
    if (child->outcome == DRAW_HOLDS) set_holds(node, (Answer){child->result.shield, child->move});
    else refute_reply(worker, node, child);
  } else if (child->outcome == DRAW_HOLDS) {
    node_offer_answer(worker, node, child->result);
    assert(!(node->open & mask_of(child->move)));
    if (node->open && child->work >= (uint64_t)worker->parameters->rescan_work)
      try_shelves(worker, node, shelf_for(worker, child->work / 16 + 1));
  } else {
    note_decided(worker, node, (Decision){NULL, child->loss | mask_of(child->move)});
    set_fails(node, child->loss | mask_of(child->move));
  }
}

ShieldNode *node_add_child(ShieldWorker *worker, ShieldNode *node, int cell) {
  ShieldNode *child = node_new(worker, &node->position, !node->defends);
  child->move = cell;
  child->sibling = node->children;
  node->children = child;
  node->untried &= ~mask_of(cell);
  node->tried++;
  (node->defends ? residual_defend : residual_attack)(worker->board, &child->position, cell);
  (node->defends ? start_attack : start_defence)(worker, child);
  return child;
}

ShieldNode *node_at_start(ShieldWorker *worker) {
  Residual start = residual_at_start(worker->board);
  ShieldNode *root = node_new(worker, &start, false);
  start_attack(worker, root);
  return root;
}

void node_conclude(ShieldWorker *worker, ShieldNode *node) {
  if (node->defends) set_fails(node, 0);
  else hold_by_answers(worker, node);
}

/* Packing. */

static bool is_open(const ShieldNode *node, const ShieldNode *child) {
  return node->open & mask_of(child->move) && !node_is_decided(child);
}

void node_pack(const ShieldNode *node, uint64_t least, ShieldPacker *packer) {
  Packer *out = packer->packer;
  pack_mask(out, node->defends ? node->open : 0);
  pack_mask(out, node->loss);
  pack(out, node->work);
  pack_float(out, node->hold);
  pack_float(out, node->fail);
  const AnswerLink *links[MASK_CELLS];
  int count = 0;
  for (const AnswerLink *link = node->answers; link; link = link->next) links[count++] = link;
  pack(out, (uint64_t)count);
  while (count--) {
    pack_shield(packer, links[count]->answer.shield);
    pack(out, (uint64_t)links[count]->answer.reply);
  }
  for (const ShieldNode *child = node->children; child; child = child->sibling) {
    if (node->work < least || !is_open(node, child)) continue;
    pack_int(out, child->move);
    node_pack(child, least, packer);
  }
  pack_int(out, NO_CELL);
  pack(out, node->work < least ? 0 : (uint64_t)node->tried);
}

void node_unpack(ShieldWorker *worker, ShieldNode *node, ShieldUnpacker *unpacker) {
  Unpacker *in = unpacker->unpacker;
  int cells = worker->board->game->cells;
  unpack_require(in, !node_is_decided(node));
  Mask open = unpack_mask(unpacker);
  if (node->defends) node->open &= open;
  else guess_moves(worker, node);
  node->loss = unpack_mask(unpacker);
  node->work = unpack(in);
  node->hold = unpack_float(in);
  node->fail = unpack_float(in);
  unpack_require(in, node->work > 0);
  for (int count = unpack_below(in, node->defends ? 1 : cells + 1); count--;) {
    const Shield *shield = unpack_shield(unpacker);
    node_offer_answer(worker, node, (Answer){shield, unpack_below(in, cells)});
  }
  for (int move; (move = unpack_int(in, NO_CELL, cells - 1)) != NO_CELL;) {
    unpack_require(in, node->untried & mask_of(move));
    node_unpack(worker, node_add_child(worker, node, move), unpacker);
  }
  node->tried = unpack_below(in, INT32_MAX / 2);
}

#include "search/shield_descent.h"

#include <assert.h>
#include <math.h>

/* The mover's best step, by his own cost. */
typedef struct {
  ShieldNode *child; /* NULL for a step not yet tried */
  int cell;
  float cost, second; /* the same for the next best */
  float sum;          /* of the other player's costs */
} Prospect;

static Prospect best_untried_move(const ShieldWorker *worker, const ShieldNode *node, Mask moves) {
  float step = worker->parameters->next_move_cost;
  Prospect best = {NULL, mask_first(moves), 1, INFINITY, 1};
  FOR_EACH_CELL (cell, moves) {
    best.sum += node->costs[cell];
    if (node->costs[cell] > node->costs[best.cell]) best.cell = cell;
  }
  for (const ShieldNode *child = node->children; child; child = child->sibling) best.cost += step;
  if (moves & (moves - 1)) best.second = best.cost + step;
  return best;
}

static Prospect best_untried_reply(const ShieldWorker *worker, const ShieldNode *node,
                                   Mask replies) {
  float step = worker->parameters->next_reply_cost;
  Prospect best = {NULL, NO_CELL, INFINITY, INFINITY, 1};
  FOR_EACH_CELL (cell, replies) {
    float cost = node->costs[cell];
    if (cost < best.cost) best.second = best.cost, best.cost = cost, best.cell = cell;
    else if (cost < best.second) best.second = cost;
  }
  best.cost *= 1 + step * (float)node->tried;
  best.second *= 1 + step * (float)(node->tried + 1);
  return best;
}

/* Sends the other threads back to the root, as their work is no longer needed. */
static void upset(const Descent *descent, const ShieldNode *node) {
  if (node->workers) descent->tree->upsets++;
}

static void drop_settled_children(const Descent *descent, ShieldNode *node) {
  for (ShieldNode **place = &node->children, *child; (child = *place);)
    if (node->open & mask_of(child->move) || child->workers) {
      place = &child->sibling;
    } else {
      *place = child->sibling;
      node_free(descent->worker, child);
    }
}

static Prospect best_prospect(const ShieldWorker *worker, const ShieldNode *node, Mask steps) {
  Mask untried = node->untried & steps;
  Prospect best = {NULL, NO_CELL, INFINITY, INFINITY, 0};
  if (untried)
    best = (node->defends ? best_untried_reply : best_untried_move)(worker, node, untried);
  for (ShieldNode *child = node->children; child; child = child->sibling) {
    if (!(steps & mask_of(child->move))) continue;
    float cost = node->defends ? child->hold : child->fail;
    best.sum += node->defends ? child->fail : child->hold;
    best.second = fminf(best.second, fmaxf(cost, best.cost));
    if (cost <= best.cost) best.child = child, best.cost = cost;
  }
  return best;
}

/* The open moves on which no thread is working, nor on an image. */
static Mask idle_moves(const ShieldWorker *worker, const ShieldNode *node) {
  Mask busy = 0, images = 0, free = node->position.free, own = node->position.own;
  for (const ShieldNode *child = node->children; child; child = child->sibling)
    if (child->workers) busy |= mask_of(child->move);
  Permutations symmetries = worker->store->symmetries;
  for (int i = 0; i < symmetries.count; i++)
    if (mask_image(symmetries.items[i], own) == own &&
        mask_image(symmetries.items[i], free) == free)
      images |= mask_image(symmetries.items[i], busy);
  return node->open & ~busy & ~images;
}

/* Every move must be answered, so threads may take one each. But the first answer meets many, so
 * they wait for it unless there is nothing to do below. False if they must look elsewhere. */
static bool avoid_other_threads(const ShieldWorker *worker, const ShieldNode *node, bool is_blocked,
                                Prospect *best) {
  if (!best->child || !best->child->workers) return true;
  is_blocked |= best->child->is_private;
  if (node->defends || (!is_blocked && !node->answers)) return !is_blocked;
  Mask idle = idle_moves(worker, node);
  if (!idle) return !is_blocked;
  float sum = best->sum;
  *best = best_prospect(worker, node, idle);
  best->sum = sum;
  return true;
}

static uint64_t visits_of(const Descent *descent) {
  return descent->worker->counters.shield_visits;
}

static bool must_return(const Descent *descent) {
  return visits_of(descent) >= descent->last_visit || descent->tree->upsets != descent->upsets ||
         team_is_done(descent->tree->team);
}

static void read_news(const Descent *descent) {
  const ShieldTree *tree = descent->tree;
  for (int i = 0; i < team_size(tree->team); i++) {
    const ShieldNews *news = &tree->news[i];
    uint64_t count = news->count, *next = &descent->news_read[i];
    if (count - *next > NEWS_ROOM) *next = count - NEWS_ROOM;
    for (; news != descent->worker->news && *next < count; ++*next)
      shield_stock_add(descent->worker->stock, news->shields[*next % NEWS_ROOM],
                       news->shelves[*next % NEWS_ROOM]);
  }
}

static void take_lock(Descent *descent) {
  lock_take(&descent->tree->lock, descent->worker->arena);
  descent->has_lock = true;
  descent->worker->surveyed = NULL; /* another thread may have used that node again */
}

static void give_lock(Descent *descent) {
  descent->has_lock = false;
  lock_give(&descent->tree->lock);
}

/* The limits are on the costs: first the mover's own, and then the other player's. */
typedef struct {
  float own, other;
} CostLimits;

static bool work_on(Descent *descent, ShieldNode *node, CostLimits limits, bool must_work);

/* A thread keeps a small subtree to itself for a while, and leaves the rest to the others. */
static bool work_on_child(Descent *descent, ShieldNode *child, CostLimits limits, bool must_work) {
  uint64_t grain = (uint64_t)descent->worker->parameters->private_visits,
           last = descent->last_visit;
  if (!descent->has_lock) return work_on(descent, child, limits, must_work);
  bool has_worked = true;
  if (child->workers++ || !child->defends || child->work >= grain) {
    has_worked = work_on(descent, child, limits, must_work);
  } else {
    child->is_private = true;
    give_lock(descent);
    read_news(descent);
    if (visits_of(descent) + grain < last) descent->last_visit = visits_of(descent) + grain;
    work_on(descent, child, limits, must_work);
    descent->last_visit = last;
    take_lock(descent);
    child->is_private = false;
  }
  child->workers--;
  return has_worked;
}

static void learn_from(const Descent *descent, ShieldNode *node, const ShieldNode *child) {
  if (node_is_decided(node) || !(node->open & mask_of(child->move))) return;
  Mask open = node->open;
  node_learn(descent->worker, node, child);
  for (child = node->children; descent->has_lock && child; child = child->sibling)
    if (open & mask_of(child->move) &&
        (node_is_decided(node) || !(node->open & mask_of(child->move))))
      upset(descent, child);
}

/* Works on the mover's most promising step until a cost reaches its limit. False if other threads
 * leave it nothing to do here. */
static bool work_on(Descent *descent, ShieldNode *node, CostLimits limits, bool must_work) {
  ShieldWorker *worker = descent->worker;
  for (bool is_blocked = false; !node_is_decided(node); must_work &= is_blocked) {
    if (!node->open) {
      node_conclude(worker, node);
      break;
    }
    drop_settled_children(descent, node);
    Prospect best = best_prospect(worker, node, node->open);
    atomic_store_explicit(&node->hold, node->defends ? best.cost : best.sum, memory_order_relaxed);
    atomic_store_explicit(&node->fail, node->defends ? best.sum : best.cost, memory_order_relaxed);
    /* Rounding must not send it back with nothing done. */
    if (!must_work && (best.cost >= limits.own || best.sum >= limits.other || must_return(descent)))
      break;
    float cost = best.cost;
    if (descent->has_lock && !avoid_other_threads(worker, node, is_blocked, &best)) return false;
    assert(best.child || best.cell != NO_CELL);
    uint64_t before = visits_of(descent);
    ShieldNode *child = best.child ? best.child : node_add_child(worker, node, best.cell);
    if (!best.child) node_try_shortcuts(worker, child);
    float share = !best.child ? 0 : node->defends ? child->fail : child->hold;
    /* Going well past the second best saves switching back and forth. */
    float own = fminf(limits.own + (best.cost > cost ? best.cost - cost : 0),
                      worker->parameters->shield_overshoot * best.second + 1);
    is_blocked = !work_on_child(descent, child, (CostLimits){limits.other - best.sum + share, own},
                                best.child);
    node->work += visits_of(descent) - before;
    if (node_is_decided(child)) learn_from(descent, node, child);
  }
  return true;
}

void descent_run(Descent *descent, uint64_t visits) {
  ShieldTree *tree = descent->tree;
  descent->last_visit = visits_of(descent) + visits;
  for (bool is_open = true; is_open;) {
    if (tree->news) take_lock(descent);
    descent->upsets = tree->upsets;
    bool has_worked = work_on(descent, tree->root, (CostLimits){INFINITY, INFINITY}, true);
    descent->upsets = tree->upsets;
    is_open = !node_is_decided(tree->root) && !must_return(descent);
    if (tree->news) give_lock(descent);
    if (!has_worked) team_pause(descent->worker->arena);
  }
}

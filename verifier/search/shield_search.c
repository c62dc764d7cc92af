#include "search/shield_search.h"

#include "search/shield_descent.h"

#include <assert.h>
#include <math.h>

enum { LONGEST_STINT = 1 << 17, BYTES_PER_VISIT = 1 << 12 /* that a stint is given room for */ };

struct ShieldSearch {
  Group *group;
  LongSearchOrder order;
  MaskBoard *board;
  Team *team;
  uint64_t visits, stint; /* the second is the leader's next */
  Unpacker *source;

  /* In the team's arenas. */
  ShieldTree tree;
  Descent *descents; /* NULL until the leader's is made; each makes its own */
};

bool shield_search_suits(const Game *game) {
  return !game->is_plane && mask_board_suits(game) && game_alternates(game) &&
         game->steps == game_empty_count(game);
}

/* A set weighs half as much for each cell that it lacks, and `discount` times less for each past
 * the fourth. */
static double starting_potential(const Game *game, double discount) {
  double potential = 0;
  for (int set = 0; set < game->attack.count; set++) {
    Cells lacking;
    bits_copy(lacking, family_set(&game->attack, set, game->words), game->words);
    bits_subtract(lacking, game->attacker, game->words);
    int count = bits_count(lacking, game->words);
    if (!bits_meet(lacking, game->defender, game->words))
      potential += ldexp(count > 4 ? pow(discount, 4 - count) : 1, -count);
  }
  return potential;
}

/* The larger the sets, the higher the potential that a defender can hold. */
uint64_t shield_visits_due(const Game *game, const Parameters *parameters, uint64_t others) {
  if (others < (uint64_t)parameters->shield_head_start) return 0;
  double ticks = (double)others;
  if (starting_potential(game, 1) <= parameters->hopeful_potential)
    return (uint64_t)fmin(ticks * parameters->hopeful_shield_share, 1e18);
  double excess =
      starting_potential(game, parameters->large_set_discount) - parameters->hopeful_potential;
  double hope = exp(-parameters->shield_decay * excess);
  double early = ticks * parameters->shield_share * fmax(1, hope),
         late = fmax(0, ticks - parameters->shield_patience) * fmin(1, hope);
  return (uint64_t)fmin(early + late, 1e18);
}

ShieldSearch *shield_search_new(Group *group, LongSearchOrder order) {
  Arena *arena = group->game->arena;
  ShieldSearch *search = NEW(arena, ShieldSearch, 1);
  *search =
      (ShieldSearch){group, order, mask_board_new(group->game, order.parameters->far_set_growth),
                     team_new(arena, order.threads)};
  return search;
}

static Descent descent_new(ShieldSearch *search, int member, ShieldTable *table) {
  Arena *arena = team_arena(search->team, member);
  const Parameters *parameters = search->order.parameters;
  const Group *group = search->group;
  bool has_images = group->is_small && group->listed.count < parameters->draw_images;
  ShieldWorker *worker = NEW(arena, ShieldWorker, 1);
  *worker = (ShieldWorker){
      arena,
      parameters,
      search->board,
      table,
      shield_store_new(arena, search->board, has_images ? group->listed : (Permutations){0}),
      shield_stock_new(arena, search->board, parameters->shelf_crates),
      search->tree.news ? &search->tree.news[member] : NULL};
  return (Descent){&search->tree, worker, NEW(arena, uint64_t, search->order.threads)};
}

static ShieldWorker *equip_leader(ShieldSearch *search) {
  Arena *arena = team_arena(search->team, 0);
  int threads = search->order.threads;
  search->tree =
      (ShieldTree){search->team, NULL, threads > 1 ? NEW(arena, ShieldNews, threads) : NULL};
  Descent *descents = NEW(arena, Descent, threads);
  *descents = descent_new(search, 0, shield_table_new(arena));
  search->descents = descents;
  return descents->worker;
}

static void make_room(const ShieldSearch *search) {
  shield_table_make_room(search->descents->worker->table, (search->visits + search->stint) / 4,
                         team_allowance(search->team, search->order.share) / 4);
}

/* Where the attacker wins the weak game, the defender's own sets may still save him. */
static bool may_start_over(const ShieldSearch *search) {
  return search->tree.root->outcome == DRAW_FAILS && !search->board->is_strong &&
         search->board->game->defence.count;
}

/* Before a stint. */
static void prepare(void *context, int member) {
  ShieldSearch *search = context;
  (void)member;
  ShieldWorker *leader = search->descents ? search->descents->worker : equip_leader(search);
  make_room(search);
  while (!search->tree.root || may_start_over(search)) {
    search->board->is_strong |= search->tree.root != NULL;
    if (search->tree.root) node_free(leader, search->tree.root);
    search->tree.root = NULL;
    ShieldNode *root = node_at_start(leader);
    node_try_shortcuts(leader, root);
    search->tree.root = root;
  }
}

static void take_part(void *context, int member) {
  ShieldSearch *search = context;
  Descent *descent = &search->descents[member];
  if (!descent->worker) *descent = descent_new(search, member, search->descents->worker->table);
  descent_run(descent, member ? UINT32_MAX : search->stint);
}

void shield_search_collect_counters(ShieldSearch *search) {
  for (int i = 0; search->descents && i < search->order.threads; i++) {
    ShieldWorker *worker = search->descents[i].worker;
    if (!worker) continue;
    search->visits += worker->counters.shield_visits;
    counters_add(search->order.counters, &worker->counters);
    worker->counters = (Counters){0};
  }
}

void shield_search_forget(ShieldSearch *search) {
  shield_search_collect_counters(search);
  team_clear(search->team);
  search->descents = NULL;
  search->tree.root = NULL;
}

void shield_search_pack(ShieldSearch *search, Packer *packer) {
  const ShieldNode *root = search->tree.root;
  int lowest = search->order.parameters->kept_shelf;
  pack(packer, search->board->is_strong);
  pack(packer, search->visits);
  bool has_tree = root && root->outcome != DRAW_FAILS;
  pack(packer, has_tree);
  if (!has_tree) return;
  const ShieldWorker *leader = search->descents->worker;
  ShieldPacker shields = {packer, leader->store, {packer->arena}};
  pack(packer, node_is_decided(root));
  if (node_is_decided(root)) {
    pack_shield(&shields, root->result.shield);
    return;
  }
  node_pack(root, (uint64_t)search->order.parameters->kept_visits, &shields);
  shield_stock_pack(leader->stock, lowest, &shields);
  shield_table_pack(leader->table, lowest, &shields);
}

static void unpack_as_leader(void *context, int member) {
  ShieldSearch *search = context;
  Unpacker in = {team_arena(search->team, member), search->source->at, search->source->end};
  ShieldWorker *leader = equip_leader(search);
  ShieldUnpacker shields = {&in, leader->store, {in.arena}};
  ShieldNode *root = node_at_start(leader);
  if (unpack(&in)) {
    root->result.shield = unpack_shield(&shields);
    root->outcome = DRAW_HOLDS;
  } else {
    make_room(search);
    node_unpack(leader, root, &shields);
    shield_stock_unpack(leader->stock, &shields);
    shield_table_unpack(leader->table, &shields);
  }
  arena_release(in.arena, (const void *)shields.list.items);
  search->tree.root = root;
  search->source->at = in.at;
}

void shield_search_unpack(ShieldSearch *search, Unpacker *unpacker) {
  shield_search_forget(search);
  search->source = unpacker;
  search->board->is_strong = unpack(unpacker) && search->board->game->defence.count;
  search->visits = unpack(unpacker);
  if (unpack(unpacker)) team_run_alone(search->team, unpack_as_leader, search);
}

/* Packing drops the positions that have cost little, and the shields that no position needs. */
static void shed_positions(ShieldSearch *search, size_t allowance) {
  Packer packer = {search->order.scratch};
  shield_search_pack(search, &packer);
  shield_search_unpack(
      search, &(Unpacker){search->order.scratch, packer.data, packer.data + packer.length});
  arena_clear(search->order.scratch);
  count_shedding(&search->order);
  if (team_bytes(search->team) > allowance / 8 * 7)
    arena_fail_for_memory(search->group->game->arena);
}

DrawResult shield_search_run(ShieldSearch *search, uint64_t visits) {
  size_t allowance = team_allowance(search->team, search->order.share);
  search->stint =
      stint_length(visits, allowance / BYTES_PER_VISIT, LONGEST_STINT, search->order.threads);
  team_run_alone(search->team, prepare, search);
  if (!node_is_decided(search->tree.root) && team_bytes(search->team) > allowance)
    shed_positions(search, allowance);
  team_run(search->team, take_part, search);
  shield_search_collect_counters(search);
  team_run_alone(search->team, prepare, search);
  return search->tree.root->outcome;
}

const Tree *shield_search_tree(ShieldSearch *search) {
  assert(search->tree.root->outcome == DRAW_HOLDS);
  Tree *tree = tree_new(search->group->game->arena);
  tree_add_shield(tree,
                  shield_lines(search->descents->worker->store, search->tree.root->result.shield,
                               tree->arena, &tree->shields));
  return tree;
}

static const ShieldNode *busiest_child(const ShieldNode *node) {
  const ShieldNode *busiest = NULL;
  for (const ShieldNode *child = node ? node->children : NULL; child; child = child->sibling)
    if (node->open & mask_of(child->move) && (!busiest || child->work > busiest->work))
      busiest = child;
  return busiest;
}

Frontier shield_search_frontier(const ShieldSearch *search) {
  Frontier frontier = {0};
  int empty = game_empty_count(search->board->game);
  for (const ShieldNode *node = search->tree.root;
       node && frontier.level_count < FRONTIER_LEVELS;) {
    frontier_add_level(&frontier, mask_count(node->open), empty - frontier.steps);
    const ShieldNode *move = busiest_child(node);
    node = busiest_child(move);
    if (!node) break;
    frontier_add_step(&frontier, move->move);
    frontier_add_step(&frontier, node->move);
  }
  return frontier;
}

/* Checks a proof by tree, walking it with a stack of its own. docs/certificates.md states each
 * rule and why it is sound. */
#include "tree.h"

#include <string.h>

enum { PASS = -1 };

/* The first six are in the order of their keywords. */
enum {
  PASS_NODE,
  LIST_NODE,
  DOT_NODE,
  SAME_NODE,
  IMAGE_NODE,
  CARD_NODE,
  MOVE_NODE,
  PAIRING_NODE,
  SHIELD_NODE
};

/* The change is 1 to place the stone, and -1 to take it back. */
static void count_stone(TreeWalk *tree, int player, int cell, int change) {
  const Kernel *kernel = tree->kernel;
  int other = !player;
  tree->stones[player][cell / 64] ^= (uint64_t)1 << cell % 64;
  for (const int *set = kernel->sets[player]->through[cell]; *set >= 0; set++) {
    tree->completed_sets[player] -= !tree->lacks[player][*set];
    tree->lacks[player][*set] -= change;
    tree->completed_sets[player] += !tree->lacks[player][*set];
  }
  for (const int *set = kernel->sets[other]->through[cell]; *set >= 0; set++)
    tree->lacks[other][*set] += change * BLOCKED;
}

static int present_mover(const TreeWalk *tree) {
  return tree->kernel->mover[tree->step];
}

static void descend(TreeWalk *tree, int move) {
  if (move != PASS) {
    if (!is_legal(tree, move))
      kernel_stop(tree->kernel, KERNEL_REJECTED, "the move on cell %d is not legal", move);
    count_stone(tree, present_mover(tree), move, 1);
  }
  tree->open[tree->step++].move = move;
}

static void ascend(TreeWalk *tree) {
  int move = tree->open[--tree->step].move;
  if (move != PASS) count_stone(tree, present_mover(tree), move, -1);
}

/* Line ends mean nothing within a tree. */
static void skip_line_end(Kernel *kernel) {
  if (!kernel->length) kernel_end_line(kernel);
}

static bool is_game_over(const TreeWalk *tree) {
  return tree->completed_sets[ATTACKER] || tree->completed_sets[DEFENDER] ||
         tree->step == tree->counted_steps;
}

static void check_prover_has_won(const TreeWalk *tree, int kind) {
  int winner = tree->completed_sets[ATTACKER] ? ATTACKER : DEFENDER;
  if (kind != DOT_NODE) kernel_stop(tree->kernel, KERNEL_REJECTED, "the game is over here");
  if (winner != tree->prover)
    kernel_stop(tree->kernel, KERNEL_REJECTED, "the prover has lost this game");
}

static void check_step_of(const TreeWalk *tree, int player) {
  if (present_mover(tree) != player)
    kernel_stop(tree->kernel, KERNEL_REJECTED, "this node is for the other player's step");
}

static void check_prover_is(const TreeWalk *tree, int player) {
  if (tree->prover != player)
    kernel_stop(tree->kernel, KERNEL_REJECTED,
                "only the defender passes, and only the attacker uses cards");
}

static void move_node(TreeWalk *tree) {
  check_step_of(tree, tree->prover);
  descend(tree, kernel_read_index(tree->kernel, tree->kernel->cell_count, "cell"));
}

static void pass_node(TreeWalk *tree) {
  check_step_of(tree, tree->prover);
  check_prover_is(tree, DEFENDER);
  descend(tree, PASS);
}

/* Descends by the next listed move, or else ends the list and its node. */
static void continue_list(TreeWalk *tree, int previous_move) {
  Kernel *kernel = tree->kernel;
  uint64_t *listed = tree->open[tree->step].listed;
  skip_line_end(kernel);
  if (kernel_accept(kernel, ")")) {
    kernel_check_unlisted_moves(tree, listed);
    kernel_finish_node(tree);
    return;
  }
  int move = kernel_read_index(kernel, kernel->cell_count, "cell");
  if (move <= previous_move)
    kernel_stop(kernel, KERNEL_REJECTED, "the listed moves are not in rising order");
  add(listed, move);
  descend(tree, move);
}

static void list_node(TreeWalk *tree) {
  check_step_of(tree, !tree->prover);
  memset(tree->open[tree->step].listed, 0, sizeof tree->open->listed);
  continue_list(tree, -1);
}

static void dot_node(TreeWalk *tree) {
  static const uint64_t none_listed[MAX_WORDS];
  check_step_of(tree, !tree->prover);
  kernel_check_unlisted_moves(tree, none_listed);
}

static void same_node(const TreeWalk *tree) {
  kernel_check_finished(tree, NULL);
}

static void image_node(const TreeWalk *tree) {
  Kernel *kernel = tree->kernel;
  skip_line_end(kernel);
  kernel_check_finished(tree, kernel_read_symmetry_number(kernel)->cell_image);
}

static void card_node(const TreeWalk *tree) {
  Kernel *kernel = tree->kernel;
  check_step_of(tree, tree->prover);
  check_prover_is(tree, ATTACKER);
  skip_line_end(kernel);
  const CheckedCard *card = &kernel->cards[kernel_read_index(kernel, kernel->card_count, "card")];
  kernel_check_applies(kernel, card, tree->stones[ATTACKER], tree->stones[DEFENDER]);
  /* The steps that count end with the claim's last move, so his steps left bound the height. */
  kernel_check_in_time(kernel, card, tree->step, tree->counted_steps,
                       tree->steps_left[ATTACKER][tree->step]);
}

static void shield_node(TreeWalk *tree) {
  if (tree->prover != DEFENDER)
    kernel_stop(tree->kernel, KERNEL_REJECTED, "only the defender uses shields");
  check_step_of(tree, ATTACKER);
  if (tree->has_double_step[tree->step])
    kernel_stop(tree->kernel, KERNEL_REJECTED, "a shield fails against two steps in a row");
  skip_line_end(tree->kernel);
  kernel_check_shield_applies(tree);
}

/* Stays on the word of a move or a pairing. */
static int read_node_kind(Kernel *kernel) {
  if (kernel_is_at_number(kernel)) return MOVE_NODE;
  if (kernel->length && *kernel->word == '[') return PAIRING_NODE;
  if (has_format_3(kernel) && kernel_accept(kernel, "shield")) return SHIELD_NODE;
  return kernel_choose(kernel, "a node", (const char *[]){"-", "(", ".", "=", "~", "card", NULL});
}

/* Reads the start of a node. True if it has descended to a child; else the node is done. */
static bool start_node(TreeWalk *tree) {
  int step = tree->step;
  skip_line_end(tree->kernel);
  tree->kernel->result.nodes++;
  int kind = read_node_kind(tree->kernel);
  if (is_game_over(tree)) check_prover_has_won(tree, kind);
  else if (kind == MOVE_NODE) move_node(tree);
  else if (kind == PASS_NODE) pass_node(tree);
  else if (kind == LIST_NODE) list_node(tree);
  else if (kind == DOT_NODE) dot_node(tree);
  else if (kind == SAME_NODE) same_node(tree);
  else if (kind == IMAGE_NODE) image_node(tree);
  else if (kind == CARD_NODE) card_node(tree);
  else if (kind == SHIELD_NODE) shield_node(tree);
  else kernel_pairing_node(tree);
  return tree->step > step;
}

/* Climbs from a node that is done. True if it has descended to another; false at the root. */
static bool next_node(TreeWalk *tree, int root_step) {
  while (tree->step > root_step) {
    ascend(tree);
    int step = tree->step;
    if (present_mover(tree) == tree->prover) kernel_finish_node(tree);
    else continue_list(tree, tree->open[step].move);
    if (tree->step > step) return true;
  }
  return false;
}

static void count_steps_left(TreeWalk *tree) {
  const uint8_t *mover = tree->kernel->mover;
  for (int step = tree->counted_steps - 1; step >= 0; step--) {
    int next = step + 1, player = mover[step];
    tree->steps_left[player][step] = tree->steps_left[player][next] + 1;
    tree->steps_left[!player][step] = tree->steps_left[!player][next];
    if (player == tree->prover)
      tree->prover_steps_in_a_row[step] = tree->prover_steps_in_a_row[next] + 1;
    bool is_double = player == ATTACKER && next < tree->counted_steps && mover[next] == ATTACKER;
    tree->has_double_step[step] = is_double || tree->has_double_step[next];
  }
}

static void set_up_position(TreeWalk *tree) {
  const Kernel *kernel = tree->kernel;
  for (int player = 0; player < 2; player++)
    for (int set = 0; set < kernel->sets[player]->count; set++)
      FOR_EACH_BIT (cell, kernel, kernel->sets[player]->cells[set]) tree->lacks[player][set]++;
  for (int player = 0; player < 2; player++)
    FOR_EACH_BIT (cell, kernel, kernel->stones[player]) count_stone(tree, player, cell, 1);
}

TreeWalk *kernel_start_tree(Kernel *kernel, int prover, int counted_steps) {
  TreeWalk *tree = kernel_allocate(kernel, sizeof *tree);
  tree->kernel = kernel;
  tree->prover = prover;
  tree->counted_steps = counted_steps;
  count_steps_left(tree);
  set_up_position(tree);
  return tree;
}

void kernel_check_node_after(TreeWalk *tree, const int *line, int length) {
  while (tree->step < length) descend(tree, line[tree->step]);
  while (start_node(tree) || next_node(tree, length)) continue;
  while (tree->step) ascend(tree);
}

/* Computes each shield from its line, and checks where one is used. docs/certificates.md states
 * each rule and why it is sound. */
#include "tree.h"

#include <string.h>

enum { MAX_SHIELD_SETS = 4096, SET_WORDS = MAX_SHIELD_SETS / 64 };

/* The first three are sets of cells, and the last is a set of the attacker's sets. */
struct CheckedShield {
  uint64_t *zone, *own, *firm, *stops;
};

/* What the clauses of a line have shown so far. */
typedef struct {
  CheckedShield shield;
  uint64_t open[MAX_WORDS], dropped[SET_WORDS];
  bool has_threat;
} AnswerLine;

static int set_words(const Kernel *kernel) {
  return (kernel->sets[ATTACKER]->count + 63) / 64;
}

static uint64_t *sets_through(const Kernel *kernel, int cell) {
  return kernel->sets_through + (size_t)cell * (size_t)set_words(kernel);
}

static int read_any_cell(Kernel *kernel) {
  return kernel_read_index(kernel, kernel->cell_count, "cell");
}

static const CheckedShield *read_earlier_shield(Kernel *kernel) {
  return &kernel->shields[kernel_read_index(kernel, kernel->shield_count, "shield")];
}

static void pairs_shield(Kernel *kernel, const CheckedShield *shield) {
  int words = set_words(kernel);
  while (kernel_is_at_number(kernel)) {
    const uint64_t *one = sets_through(kernel, kernel_read_fresh_cell(kernel, shield->zone));
    const uint64_t *other = sets_through(kernel, kernel_read_fresh_cell(kernel, shield->zone));
    for (int i = 0; i < words; i++) shield->stops[i] |= one[i] & other[i];
  }
  if (!kernel_accept(kernel, "use")) return;
  const CheckedShield *child = read_earlier_shield(kernel);
  if (meets(kernel, shield->zone, child->zone))
    kernel_stop(kernel, KERNEL_REJECTED, "a paired cell is in the zone of the other shield");
  unite(kernel, shield->zone, child->zone);
  unite(kernel, shield->own, child->own);
  unite(kernel, shield->firm, child->firm);
  for (int i = 0; i < words; i++) shield->stops[i] |= child->stops[i];
}

/* `reach` is the reply and the child's zone. */
static void swap_clause(Kernel *kernel, AnswerLine *line, const CheckedShield *child,
                        const uint64_t *reach) {
  int move = read_any_cell(kernel);
  int stand_in = read_any_cell(kernel);
  if (has(reach, stand_in))
    kernel_stop(kernel, KERNEL_REJECTED, "the answer does not meet the stand-in %d", stand_in);
  if (has(child->firm, move) || has(child->firm, stand_in))
    kernel_stop(kernel, KERNEL_REJECTED, "a firm cell cannot be swapped");
  drop(line->open, move);
  add(line->shield.zone, move);
  add(line->shield.zone, stand_in);
  const uint64_t *with_move = sets_through(kernel, move), *with = sets_through(kernel, stand_in);
  for (int i = 0; i < set_words(kernel); i++) line->dropped[i] |= with_move[i] & ~with[i];
}

static void answer_clause(Kernel *kernel, AnswerLine *line) {
  const CheckedShield *shield = &line->shield;
  int reply = read_any_cell(kernel);
  kernel_expect(kernel, "use");
  const CheckedShield *child = read_earlier_shield(kernel);
  uint64_t reach[MAX_WORDS];
  memcpy(reach, child->zone, (size_t)kernel->bitset_words * sizeof *reach);
  add(reach, reply);
  intersect(kernel, line->open, reach);
  unite(kernel, shield->zone, reach);
  unite(kernel, shield->firm, child->firm);
  FOR_EACH_BIT (cell, kernel, child->own)
    if (cell != reply) add(shield->own, cell);
  const uint64_t *blocked = sets_through(kernel, reply);
  for (int i = 0; i < set_words(kernel); i++) shield->stops[i] &= child->stops[i] | blocked[i];
  if (!kernel_accept(kernel, "swap")) return;
  do swap_clause(kernel, line, child, reach);
  while (kernel_is_at_number(kernel));
}

static void threat_clause(Kernel *kernel, AnswerLine *line) {
  uint64_t set[MAX_WORDS] = {0};
  add(line->shield.zone, kernel_read_fresh_cell(kernel, set));
  intersect(kernel, line->open, set);
  kernel_expect(kernel, "own");
  while (kernel_is_at_number(kernel)) add(line->shield.own, kernel_read_fresh_cell(kernel, set));
  if (kernel_find_set(kernel, kernel->sets[DEFENDER], set) < 0)
    kernel_stop(kernel, KERNEL_REJECTED, "the threat's cells are no set of the defender");
  unite(kernel, line->shield.firm, set);
  line->has_threat = true;
}

static void keep_guarded_sets(const Kernel *kernel, const CheckedShield *shield) {
  for (int i = 0; i < set_words(kernel); i++) {
    uint64_t once = 0, twice = 0;
    FOR_EACH_BIT (cell, kernel, shield->zone) {
      twice |= once & sets_through(kernel, cell)[i];
      once |= sets_through(kernel, cell)[i];
    }
    shield->stops[i] &= twice;
  }
}

/* Whether some set of `kept` has all its cells of the zone in this one. */
static bool holds_kept_set(const Kernel *kernel, const uint64_t *zone, const uint64_t *kept,
                           const uint64_t *cells) {
  uint64_t others[MAX_WORDS], sticking_out[SET_WORDS];
  int words = set_words(kernel);
  for (int i = 0; i < kernel->bitset_words; i++) others[i] = zone[i] & ~cells[i];
  memset(sticking_out, 0, (size_t)words * sizeof *sticking_out);
  FOR_EACH_BIT (cell, kernel, others)
    for (int i = 0; i < words; i++) sticking_out[i] |= sets_through(kernel, cell)[i];
  for (int i = 0; i < words; i++)
    if (kept[i] & ~sticking_out[i]) return true;
  return false;
}

static void drop_swapped_sets(const Kernel *kernel, const AnswerLine *line) {
  const CheckedShield *shield = &line->shield;
  uint64_t kept[SET_WORDS];
  for (int i = 0; i < set_words(kernel); i++) kept[i] = shield->stops[i] & ~line->dropped[i];
  for (int i = 0; i < set_words(kernel); i++)
    for (uint64_t sets = shield->stops[i] & line->dropped[i]; sets; sets &= sets - 1) {
      int set = 64 * i + __builtin_ctzll(sets);
      if (!holds_kept_set(kernel, shield->zone, kept, kernel->sets[ATTACKER]->cells[set]))
        drop(shield->stops, set);
    }
}

/* It starts with every bit of `stops` set. An answer or a threat clears those that are no set's. */
static void answer_shield(Kernel *kernel, const CheckedShield *shield, bool starts_with_threat) {
  AnswerLine line = {*shield};
  memset(line.open, UINT8_MAX, sizeof line.open);
  memset(shield->stops, UINT8_MAX, (size_t)set_words(kernel) * sizeof *shield->stops);
  if (!starts_with_threat) {
    do answer_clause(kernel, &line);
    while (kernel_accept(kernel, "answer"));
  }
  if (starts_with_threat) threat_clause(kernel, &line);
  while (kernel_accept(kernel, "threat")) threat_clause(kernel, &line);
  if (line.has_threat && kernel_accept(kernel, "guard")) {
    do add(shield->zone, read_any_cell(kernel));
    while (kernel_is_at_number(kernel));
  }
  unite(kernel, shield->own, line.open);
  unite(kernel, shield->firm, line.open);
  if (line.has_threat) keep_guarded_sets(kernel, shield);
  drop_swapped_sets(kernel, &line);
}

static void image_shield(Kernel *kernel, const CheckedShield *shield) {
  const CheckedShield *original = read_earlier_shield(kernel);
  kernel_expect(kernel, "by");
  const Symmetry *symmetry = kernel_read_symmetry_number(kernel);
  kernel_map_cells(kernel, shield->zone, original->zone, symmetry->cell_image);
  kernel_map_cells(kernel, shield->own, original->own, symmetry->cell_image);
  kernel_map_cells(kernel, shield->firm, original->firm, symmetry->cell_image);
  for (int set = 0; set < kernel->sets[ATTACKER]->count; set++)
    if (has(original->stops, set)) add(shield->stops, symmetry->attacker_set_image[set]);
}

static void read_shield(Kernel *kernel) {
  enum { PAIRS, ANSWER, THREAT, IMAGE };
  if (kernel_read_number(kernel) != kernel->shield_count)
    kernel_stop(kernel, KERNEL_REJECTED, "this shield must have the number %d",
                kernel->shield_count);
  size_t words = (size_t)kernel->bitset_words;
  uint64_t *bits = kernel_allocate(kernel, (3 * words + (size_t)set_words(kernel)) * sizeof *bits);
  CheckedShield shield = {bits, bits + words, bits + 2 * words, bits + 3 * words};
  int kind = kernel_choose(kernel, "pairs, answer, threat or image",
                           (const char *[]){"pairs", "answer", "threat", "image", NULL});
  if (kind == PAIRS) pairs_shield(kernel, &shield);
  else if (kind == IMAGE) image_shield(kernel, &shield);
  else answer_shield(kernel, &shield, kind == THREAT);
  kernel->shields = kernel_grow(kernel, kernel->shields, kernel->shield_count, sizeof shield);
  kernel->shields[kernel->shield_count++] = shield;
  kernel_end_line(kernel);
}

static void limit_shield_sets(Kernel *kernel) {
  if (kernel->sets[ATTACKER]->count > MAX_SHIELD_SETS)
    kernel_stop(kernel, KERNEL_ERROR, "shields need a game of at most %d sets", MAX_SHIELD_SETS);
}

void kernel_read_shields(Kernel *kernel) {
  if (!has_format_3(kernel) || !kernel_accept(kernel, "shields")) return;
  limit_shield_sets(kernel);
  kernel_end_line(kernel);
  size_t words = (size_t)kernel->cell_count * (size_t)set_words(kernel);
  kernel->sets_through = kernel_allocate(kernel, words * sizeof(uint64_t));
  for (int cell = 0; cell < kernel->cell_count; cell++)
    for (const int *set = kernel->sets[ATTACKER]->through[cell]; *set >= 0; set++)
      add(sets_through(kernel, cell), *set);
  while (kernel_is_at_number(kernel)) read_shield(kernel);
}

void kernel_check_shield_applies(TreeWalk *tree) {
  Kernel *kernel = tree->kernel;
  const CheckedShield *shield = read_earlier_shield(kernel);
  if (meets(kernel, shield->zone, tree->stones[ATTACKER]))
    kernel_stop(kernel, KERNEL_REJECTED, "the attacker has a stone in the shield's zone");
  FOR_EACH_BIT (cell, kernel, shield->own)
    if (!has(tree->stones[DEFENDER], cell))
      kernel_stop(kernel, KERNEL_REJECTED,
                  "the shield needs a defender's stone on cell %d: some shield leaves a move there "
                  "unanswered, or counts on a stone never played",
                  cell);
  for (int set = 0; set < kernel->sets[ATTACKER]->count; set++)
    if (is_live(tree, ATTACKER, set) && !has(shield->stops, set))
      kernel_stop(kernel, KERNEL_REJECTED, "the shield does not stop a live set with the cell %d",
                  next_cell(kernel, kernel->sets[ATTACKER]->cells[set], 0));
}

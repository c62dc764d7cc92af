/* Whatever random line the kernel takes for a shield, plain minimax bears out what it says, in the
 * worst position that it applies to. */
#include "support/dice.h"
#include "support/injected.h"

enum { GAMES = 400, LINES = 150, CELLS = 8, SETS = 12, ALL = (1 << CELLS) - 1 };

typedef struct {
  int answers, swaps, threats;
} Counts;

typedef struct {
  Kernel *kernel;
  Dice *dice;
  char text[1000];
  int length;
} Scribe;

#define SAY(scribe, ...)                                                                           \
  ((scribe)->length += snprintf((scribe)->text + (scribe)->length,                                 \
                                sizeof(scribe)->text - (size_t)(scribe)->length, __VA_ARGS__))

static uint64_t sample_cells(Dice *dice, uint64_t among, int count) {
  uint64_t cells = 0;
  while (__builtin_popcountll(cells) < count) cells |= among & 1U << dice_below(dice, CELLS);
  return cells;
}

static void say_cells(Scribe *scribe, uint64_t cells) {
  for (int cell = 0; cell < CELLS; cell++)
    if (cells >> cell & 1) SAY(scribe, " %d", cell);
}

static void say_sets(Scribe *scribe, int count, int largest) {
  while (count--) {
    SAY(scribe, "set");
    say_cells(scribe, sample_cells(scribe->dice, ALL, dice_between(scribe->dice, 2, largest)));
    SAY(scribe, "\n");
  }
}

static void say_random_cells(Scribe *scribe, const char *keyword, int count) {
  SAY(scribe, " %s", keyword);
  while (count--) SAY(scribe, " %d", dice_below(scribe->dice, CELLS));
}

static void say_threat(Scribe *scribe) {
  const WinningSets *sets = scribe->kernel->sets[DEFENDER];
  uint64_t set = *sets->cells[dice_below(scribe->dice, sets->count)];
  uint64_t last = sample_cells(scribe->dice, set, 1);
  SAY(scribe, " threat");
  say_cells(scribe, last);
  SAY(scribe, " own");
  say_cells(scribe, set & ~last);
}

static void say_line(Scribe *scribe) {
  Dice *dice = scribe->dice;
  int count = scribe->kernel->shield_count;
  SAY(scribe, "%d", count);
  if (!count || dice_chance(dice, 25)) {
    say_random_cells(scribe, "pairs", 2 * dice_below(dice, 3));
    if (count && dice_chance(dice, 60)) SAY(scribe, " use %d", dice_below(dice, count));
    return;
  }
  int answers = dice_below(dice, 3), threats = dice_chance(dice, 70) ? 0 : dice_between(dice, 1, 2);
  for (int i = 0; i < answers + !threats; i++) {
    say_random_cells(scribe, "answer", 1);
    SAY(scribe, " use %d", dice_below(dice, count));
    if (dice_chance(dice, 40)) say_random_cells(scribe, "swap", 2 * dice_between(dice, 1, 2));
  }
  for (int i = 0; i < threats; i++) say_threat(scribe);
  if (threats && dice_chance(dice, 50)) say_random_cells(scribe, "guard", 2);
}

static bool owns_one(const WinningSets *sets, uint64_t among, uint64_t stones) {
  for (int set = 0; set < sets->count; set++)
    if (among >> set & 1 && !(*sets->cells[set] & ~stones)) return true;
  return false;
}

/* With the attacker to move. */
static bool attacker_wins(const Kernel *kernel, uint64_t stops, uint64_t his, uint64_t hers) {
  for (uint64_t move = 1; move < ALL; move *= 2) {
    if ((his | hers) & move) continue;
    if (owns_one(kernel->sets[ATTACKER], stops, his | move)) return true;
    bool wins = (his | hers | move) != ALL;
    for (uint64_t reply = 1; wins && reply < ALL; reply *= 2)
      if (!((his | hers | move) & reply))
        wins = !owns_one(kernel->sets[DEFENDER], UINT64_MAX, hers | reply) &&
               attacker_wins(kernel, stops, his | move, hers | reply);
    if (wins) return true;
  }
  return false;
}

static bool is_true(const Kernel *kernel, const CheckedShield *shield) {
  uint64_t his = ALL & ~*shield->zone & ~*shield->own;
  if (owns_one(kernel->sets[ATTACKER], *shield->stops, his)) return false;
  return owns_one(kernel->sets[DEFENDER], UINT64_MAX, *shield->own) ||
         !attacker_wins(kernel, *shield->stops, his, *shield->own);
}

static bool is_accepted(Scribe *scribe, void (*read)(Kernel *)) {
  if (setjmp(scribe->kernel->stop)) return false;
  kernel_start_reading(scribe->kernel, scribe->text, (size_t)scribe->length);
  read(scribe->kernel);
  return true;
}

static void read_game_and_no_shields(Kernel *kernel) {
  kernel_read_game(kernel);
  kernel_read_shields(kernel);
}

static void try_game(int seed, Counts *counts) {
  static Kernel kernel;
  kernel = (Kernel){.format = 3, .memory = KERNEL_MAX_MEMORY};
  Scribe scribe = {&kernel, &(Dice){(uint64_t)seed}};
  SAY(&scribe, "rules strong\nturns alternate\ngrid none\ncells 0 1 2 3 4 5 6 7\n");
  say_sets(&scribe, SETS, 4);
  SAY(&scribe, "against\n");
  say_sets(&scribe, 3, 3);
  SAY(&scribe, "shields\n");
  assert_true(is_accepted(&scribe, read_game_and_no_shields));
  for (int i = 0; i < LINES; i++) {
    scribe.length = 0;
    say_line(&scribe);
    if (!is_accepted(&scribe, read_shield)) continue;
    const CheckedShield *shield = &kernel.shields[kernel.shield_count - 1];
    if (!is_true(&kernel, shield)) fail_msg("seed %d: minimax denies %s", seed, scribe.text);
    if (!*shield->stops) { /* it would only make later ones idle */
      kernel.shield_count -= kernel.shield_count > 1;
      continue;
    }
    counts->answers += strstr(scribe.text, "answer") != NULL;
    counts->swaps += strstr(scribe.text, "swap") != NULL;
    counts->threats += strstr(scribe.text, "threat") != NULL;
  }
  free_blocks(&kernel);
}

static void every_accepted_shield_is_true(void **state) {
  (void)state;
  Counts counts = {0};
  for (int seed = 1; seed <= GAMES; seed++) try_game(seed, &counts);
  assert_true(counts.answers > 10 * GAMES && counts.swaps > GAMES && counts.threats > GAMES);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(every_accepted_shield_is_true)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}

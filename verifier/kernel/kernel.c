/* The kernel's entry point: its memory, the order of a certificate's parts, and the theorem. */
#include "internal.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* More bytes than any piece of a theorem has that is not quoted. */
enum { PIECE = 80 };

void kernel_stop(Kernel *kernel, KernelVerdict verdict, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(kernel->result.fault, sizeof kernel->result.fault, format, arguments);
  va_end(arguments);
  kernel->result.verdict = verdict;
  kernel->result.line = kernel->line;
  kernel->result.column = (int)(kernel->word - kernel->line_start) + 1;
  longjmp(kernel->stop, 1);
}

/* Counts the bytes, with malloc's own overhead. */
static bool fits_memory_limit(Kernel *kernel, size_t bytes) {
  kernel->allocated += bytes + 4 * sizeof(void *);
  return kernel->allocated <= kernel->memory;
}

void *kernel_allocate(Kernel *kernel, size_t bytes) {
  void **block = fits_memory_limit(kernel, bytes) ? calloc(1, bytes + sizeof(uint64_t)) : NULL;
  if (!block)
    kernel_stop(kernel, KERNEL_UNKNOWN, "out of memory (the kernel may take %zu MiB)",
                kernel->memory >> 20);
  *block = kernel->blocks;
  kernel->blocks = block;
  return (uint64_t *)block + 1;
}

static void free_blocks(Kernel *kernel) {
  while (kernel->blocks) {
    void **block = kernel->blocks;
    kernel->blocks = *block;
    free(block);
  }
}

void *kernel_grow(Kernel *kernel, void *items, int count, size_t size) {
  if (count & (count - 1)) return items;
  void *larger = kernel_allocate(kernel, (2 * (size_t)count + 1) * size);
  return count ? memcpy(larger, items, (size_t)count * size) : larger;
}

int kernel_steps_that_count(const Kernel *kernel, int moves) {
  int count = 0;
  for (int step = 0; step < kernel->step_count && moves; step++) {
    if (kernel->mover[step] != ATTACKER) continue;
    count = step + 1;
    moves--;
  }
  return count;
}

int kernel_attackers_steps(const Kernel *kernel) {
  int moves = 0;
  for (int step = 0; step < kernel->step_count; step++) moves += kernel->mover[step] == ATTACKER;
  return moves;
}

void kernel_expect_end_of_proof(Kernel *kernel) {
  if (!kernel_is_at(kernel, "claim") && !kernel_is_at(kernel, "end")) kernel_expect(kernel, "end");
}

static void check_root(Kernel *kernel, int moves) {
  const CheckedCard *root = &kernel->cards[kernel->card_count - 1];
  kernel_check_applies(kernel, root, kernel->stones[ATTACKER], kernel->stones[DEFENDER]);
  kernel_check_in_time(kernel, root, 0, kernel_steps_that_count(kernel, moves), moves);
}

static void proof_by_cards(Kernel *kernel, int prover, int moves) {
  do kernel_read_card(kernel);
  while (kernel_is_at_number(kernel));
  if (!kernel_is_at(kernel, "side")) kernel_expect_end_of_proof(kernel);
  if (prover != ATTACKER) kernel_stop(kernel, KERNEL_REJECTED, "cards prove only a win");
  check_root(kernel, moves);
}

static void proof_by_tree(Kernel *kernel, int prover, int moves) {
  while (kernel_is_at_number(kernel)) kernel_read_card(kernel);
  kernel_read_shields(kernel);
  kernel_expect(kernel, "tree");
  kernel_end_line(kernel);
  TreeWalk *tree = kernel_start_tree(kernel, prover, kernel_steps_that_count(kernel, moves));
  kernel_check_node_after(tree, NULL, 0);
  kernel_end_line(kernel);
}

static void proof_by_paving(Kernel *kernel) {
  kernel_expect(kernel, "paving");
  kernel_end_line(kernel);
  kernel_check_paving(kernel);
}

static void proof_by_tiling(Kernel *kernel) {
  kernel_end_line(kernel);
  kernel_check_tiling(kernel);
}

/* A tree's finished nodes go with its walk, so only these are left to forget. */
static void start_afresh(Kernel *kernel) {
  kernel->symmetry_count = 0;
  kernel->card_count = 0;
  kernel->shield_count = 0;
}

static void check_no_ghosts(Kernel *kernel) {
  if (has_ghosts(kernel)) kernel_stop(kernel, KERNEL_REJECTED, "a tree allows no ghosts");
}

void kernel_check_proof(Kernel *kernel, int prover, int moves) {
  kernel_expect(kernel, "proof");
  bool is_tree = kernel_choose(kernel, "cards or tree", (const char *[]){"cards", "tree", NULL});
  if (is_tree) check_no_ghosts(kernel);
  kernel_end_line(kernel);
  start_afresh(kernel);
  kernel_read_symmetries(kernel);
  if (is_tree) proof_by_tree(kernel, prover, moves);
  else proof_by_cards(kernel, prover, moves);
}

static void claim_win_within(Kernel *kernel) {
  kernel->result.moves = kernel_read_number(kernel);
  kernel_end_line(kernel);
  if (kernel->is_plane) kernel_read_arena(kernel);
  kernel_check_proof(kernel, ATTACKER, kernel->result.moves);
}

static void claim_no_win_within(Kernel *kernel) {
  kernel->result.no_win_within = kernel_read_number(kernel);
  kernel_end_line(kernel);
  kernel_check_proof(kernel, DEFENDER, kernel->result.no_win_within);
}

static void claim_no_win(Kernel *kernel) {
  kernel->result.never_wins = true;
  kernel->result.no_win_within = kernel_attackers_steps(kernel);
  kernel_end_line(kernel);
  kernel_check_proof(kernel, DEFENDER, kernel->result.no_win_within);
}

static void check_claims(Kernel *kernel) {
  kernel_expect(kernel, "claim");
  if (kernel_accept(kernel, "win-within")) {
    claim_win_within(kernel);
    if (!kernel_accept(kernel, "claim")) return;
  }
  const char *wanted =
      kernel->result.moves ? "no-win-within or no-win" : "win-within, no-win-within or no-win";
  bool never_wins =
      kernel_choose(kernel, wanted, (const char *[]){"no-win-within", "no-win", NULL});
  if (never_wins) claim_no_win(kernel);
  else claim_no_win_within(kernel);
}

static void check_plane_claim(Kernel *kernel) {
  kernel_expect(kernel, "claim");
  if (kernel_accept(kernel, "win-within")) {
    if (!has_format_3(kernel))
      kernel_stop(kernel, KERNEL_ERROR, "a win on the plane needs format 3");
    claim_win_within(kernel);
    return;
  }
  kernel_expect(kernel, "no-win");
  kernel_end_line(kernel);
  if (kernel->step_count)
    kernel_stop(kernel, KERNEL_ERROR, "a paving needs `turns alternate`, and so does a tiling");
  kernel_expect(kernel, "proof");
  if (has_format_3(kernel) && kernel_accept(kernel, "tiling")) proof_by_tiling(kernel);
  else proof_by_paving(kernel);
  kernel->result.never_wins = true;
  kernel->result.no_win_within = 0;
}

static void exchange_players(Kernel *kernel) {
  WinningSets *sets = kernel->sets[ATTACKER];
  kernel->sets[ATTACKER] = kernel->sets[DEFENDER];
  kernel->sets[DEFENDER] = sets;
  for (int i = 0; i < kernel->bitset_words; i++) {
    uint64_t stones = kernel->stones[ATTACKER][i];
    kernel->stones[ATTACKER][i] = kernel->stones[DEFENDER][i];
    kernel->stones[DEFENDER][i] = stones;
  }
  for (int step = 0; step < kernel->step_count; step++) kernel->mover[step] = !kernel->mover[step];
}

static void claim_defender_win_within(Kernel *kernel) {
  kernel->result.defender_moves = kernel_read_number(kernel);
  kernel_end_line(kernel);
  kernel_check_proof(kernel, ATTACKER, kernel->result.defender_moves);
}

/* On the plane, the paving or tiling has stopped both players already. */
static void claim_defender_no_win(Kernel *kernel) {
  kernel_expect(kernel, "defender-no-win");
  kernel_end_line(kernel);
  kernel->result.defender_never_wins = true;
  if (!kernel->is_plane) kernel_check_proof(kernel, DEFENDER, kernel_attackers_steps(kernel));
}

/* True if there is one. */
static bool check_defenders_claim(Kernel *kernel) {
  if (!kernel->result.never_wins || !has_format_3(kernel) || !kernel_accept(kernel, "claim"))
    return false;
  if (!kernel->is_strong)
    kernel_stop(kernel, KERNEL_ERROR, "a claim about the defender's win needs strong rules");
  exchange_players(kernel);
  if (!kernel->is_plane && kernel_accept(kernel, "defender-win-within"))
    claim_defender_win_within(kernel);
  else claim_defender_no_win(kernel);
  return true;
}

static int write_claims(char *out, size_t room, const KernelResult *result) {
  int moves = result->moves, lower = result->no_win_within;
  if (result->defender_moves)
    return snprintf(out, room, "cannot force a win, and the defender wins within %d move%s,",
                    result->defender_moves, result->defender_moves == 1 ? "" : "s");
  if (result->defender_never_wins)
    return snprintf(out, room, "cannot force a win, and neither can the defender,");
  if (result->never_wins) return snprintf(out, room, "cannot force a win");
  if (!moves)
    return snprintf(out, room, "cannot force a win within %d move%s", lower, lower == 1 ? "" : "s");
  int length = snprintf(out, room, "wins within %d move%s", moves, moves == 1 ? "" : "s");
  if (lower < 0) return length;
  return length + snprintf(out + length, room - (size_t)length, ", and not within %d,", lower);
}

/* Adds the words of these lines, with `first` before the first line and `next` before others. */
static char *quote_lines(Kernel *kernel, char *out, const char *text, const char *end,
                         const char *first, const char *next) {
  const char *before = first;
  for (kernel_start_reading(kernel, text, (size_t)(end - text)); kernel->length;
       kernel_end_line(kernel), before = next) {
    while (*before) *out++ = *before++;
    for (; kernel->length; kernel_next_word(kernel)) {
      *out++ = ' ';
      for (int i = 0; i < kernel->length; i++) *out++ = kernel->word[i];
    }
  }
  return out;
}

/* No name holds a blank, so two blanks tell the groups apart. */
static char *write_side_claims(Kernel *kernel, char *out) {
  if (kernel->side_count)
    out += snprintf(out, PIECE, "\nAfter every line of play through these groups, the attacker");
  for (int i = 0; i < kernel->side_count; i++) {
    const SideStatement *side = &kernel->sides[i];
    out += snprintf(out, PIECE, "\n  %s", side->wins ? "wins" : "cannot force a win");
    if (!side->never_wins)
      out += snprintf(out, PIECE, " within %d move%s in all", side->moves,
                      side->moves == 1 ? "" : "s");
    out = quote_lines(kernel, out, side->groups, side->groups_end, ": ", "; ");
  }
  return out;
}

/* The theorem quotes the game's own lines, so that it says exactly what was read. */
static void write_theorem(Kernel *kernel, const char *game, const char *game_end) {
  size_t quoted = 2 * PIECE + (size_t)(game_end - game);
  for (int i = 0; i < kernel->side_count; i++)
    quoted += PIECE + (size_t)(kernel->sides[i].groups_end - kernel->sides[i].groups);
  char *out = malloc(3 * quoted);
  if (!out) kernel_stop(kernel, KERNEL_UNKNOWN, "out of memory");
  kernel->result.theorem = out;
  out += snprintf(out, PIECE, "Under %s rules the attacker ", kernel->result.rules);
  out += write_claims(out, PIECE, &kernel->result);
  if (kernel->is_plane) out += snprintf(out, PIECE, " in this game on the whole infinite plane:");
  else
    out += snprintf(out, PIECE, " in this game of %d cells and %d sets:", kernel->cell_count,
                    kernel->result.sets);
  out = quote_lines(kernel, out, game, game_end, "\n ", "\n ");
  out = write_side_claims(kernel, out);
  *out = '\0';
}

static void limit_file_size(Kernel *kernel, size_t length) {
  if (length > KERNEL_MAX_BYTES) kernel_stop(kernel, KERNEL_ERROR, "the file is larger than 1 GiB");
}

/* Such a file is one line, and no certificate. This only gives the better message. */
static void check_line_ends(Kernel *kernel, const char *text, size_t length) {
  if (length > 2 && !memchr(text, '\n', length - 1) && memchr(text, '\r', length - 2))
    kernel_stop(kernel, KERNEL_ERROR, "the lines end in CR alone; save the file with LF or CRLF");
}

static void read_format(Kernel *kernel) {
  kernel_expect(kernel, "achieve-certificate");
  if (kernel_accept(kernel, "1")) kernel->format = 1;
  else if (kernel_accept(kernel, "2")) kernel->format = 2;
  else if (kernel_accept(kernel, "3")) kernel->format = 3;
  else
    kernel_stop(kernel, KERNEL_ERROR,
                "this checker reads formats 1 to 3 only; use a newer achieve");
  kernel_end_line(kernel);
}

static void read_end(Kernel *kernel) {
  kernel_expect(kernel, "end");
  kernel_end_line(kernel);
  if (kernel->length) kernel_stop(kernel, KERNEL_ERROR, "nothing may follow the line 'end'");
}

static void check_certificate(Kernel *kernel, const char *text, size_t length) {
  if (setjmp(kernel->stop)) return;
  limit_file_size(kernel, length);
  kernel_start_reading(kernel, text, length);
  check_line_ends(kernel, text, length);
  read_format(kernel);
  const char *game = kernel->word;
  kernel_read_game(kernel);
  const char *game_end = kernel->line_start;
  if (kernel->is_plane) check_plane_claim(kernel);
  else check_claims(kernel);
  kernel->result.cells = kernel->cell_count;
  kernel->result.sets = kernel->sets[ATTACKER]->count;
  /* A paving or a tiling has seen to it that no side claim follows. */
  if (!check_defenders_claim(kernel)) kernel_check_side_claims(kernel);
  read_end(kernel);
  write_theorem(kernel, game, game_end);
  kernel->result.verdict = KERNEL_VERIFIED;
}

KernelResult achieve_kernel_check(const char *text, size_t length, size_t memory) {
  KernelResult result = {.verdict = KERNEL_UNKNOWN, .fault = "out of memory"};
  Kernel *kernel = calloc(1, sizeof *kernel);
  if (!kernel) return result;
  kernel->result.verdict = KERNEL_UNKNOWN;
  kernel->result.no_win_within = -1;
  kernel->memory = memory;
  kernel->word = kernel->line_start = text;
  check_certificate(kernel, text, length);
  result = kernel->result;
  free_blocks(kernel);
  free(kernel);
  return result;
}

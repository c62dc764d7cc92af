/* How long the games take: all of them where they can be counted, and else the first replies. */
#include "draw/page_internal.h"
#include "proof/card_view.h"
#include "strategy/exhaustive.h"

#include <inttypes.h>

/* A limit on work and not on time, so that every machine writes the same page. */
enum { MAX_POSITIONS = 5000000 };

typedef struct {
  const char *heading, *unit, *note;
  const uint64_t *counts; /* by moves; NULL if there is no histogram */
  int longest;
} Histogram;

typedef struct {
  const Strategy *strategy;
  Census census;
} GameCount;

/* With a prover of its own, as one that is cut short is unfit for use. */
static void play_every_game(void *argument) {
  GameCount *count = argument;
  count->census = play_exhaustively(prover_new(count->strategy));
}

static Histogram count_games(const Subject *subject) {
  Arena *arena = subject->game->arena;
  GameCount count = {subject->prover->strategy};
  if (!arena_run_within(arena, MAX_POSITIONS, play_every_game, &count)) return (Histogram){0};
  if (count.census.moves != subject->report->moves)
    INTERNAL_FAULT(arena, "exhaustive play does not take the fast path's %d moves",
                   subject->report->moves);
  return (Histogram){"Games by length", "Games",
                     "Every game that the file allows: each reply of the defender, and each "
                     "symmetric move or option that it leaves to the attacker.",
                     count.census.games, count.census.moves};
}

static Histogram count_first_replies(const Subject *subject) {
  const Game *game = subject->game;
  const Proof *proof = subject->proof;
  CardView root = view_of(game, proof->root);
  if (root.card->kind != CARD_PLAY) return (Histogram){0};
  Line lead = proof->lead;
  const Marking *marks = marks_of_game(game, lead.cells, lead.count);
  int longest = lead.count + root.card->height;
  uint64_t *counts = NEW(game->arena, uint64_t, longest + 1);
  for (int reply = 0; reply < game_real_cells(game); reply++) {
    if (marks[reply].stone || reply == view_move(root)) continue;
    const Card *answer = root.card->branches[view_branch(game, root, reply)].card;
    counts[lead.count + 1 + answer->height]++;
  }
  const char *note = arena_format(
      game->arena,
      "%sEach first reply counts once, at the certificate's bound on the games after it.",
      subject->report ? "The games are too many to count here. " : "");
  return (Histogram){"First replies by longest game", "Replies", note, counts, longest};
}

static const char *with_commas(Arena *arena, uint64_t number) {
  if (number < 1000) return arena_format(arena, "%" PRIu64, number);
  return arena_format(arena, "%s,%03" PRIu64, with_commas(arena, number / 1000), number % 1000);
}

static void add_bars(Text *out, Histogram histogram) {
  uint64_t most = 0;
  for (int moves = 1; moves <= histogram.longest; moves++)
    if (histogram.counts[moves] > most) most = histogram.counts[moves];
  bool has_started = false;
  for (int moves = 1; moves <= histogram.longest; moves++) {
    uint64_t count = histogram.counts[moves];
    has_started |= count > 0;
    if (!has_started) continue;
    text_format(out, "<tr><th scope=\"row\">%d</th><td class=\"bar\">", moves);
    if (count)
      text_format(out, "<div style=\"width:%.1f%%\"></div>", 100 * (double)count / (double)most);
    text_format(out, "</td><td>%s</td></tr>\n", with_commas(out->arena, count));
  }
}

void page_add_histogram(Text *out, const Subject *subject) {
  if (subject->kind == SUBJECT_REFUTED || !subject->proof || !subject->proof->root) return;
  Histogram histogram = subject->prover ? count_games(subject) : (Histogram){0};
  if (!histogram.counts) histogram = count_first_replies(subject);
  if (!histogram.counts) return;
  text_format(out,
              "<div id=\"histogram\">\n<h3>%s</h3>\n<table>\n"
              "<thead><tr><th>Moves</th><td></td><th>%s</th></tr></thead>\n<tbody>\n",
              histogram.heading, histogram.unit);
  add_bars(out, histogram);
  text_format(out, "</tbody>\n</table>\n<p class=\"note\">%s</p>\n</div>\n", histogram.note);
}

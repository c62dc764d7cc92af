/* A verification's report, for people. */
#include "draw/verdict.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_PATH_COLUMNS = 40 };

void add_rules(Text *out, const achieve_report *report) {
  text_format(out, " under %s rules%s%s", report->rules, *report->variant ? " with " : "",
              report->variant);
}

void add_game_summary(Text *out, const achieve_report *report) {
  if (*report->title) text_add_lines(out, report->title, 2);
  text_add(out, "  ");
  text_add_escaped(out, report->shape);
  if (report->on_plane) {
    text_add(out, " on the plane");
    if (report->cells) text_format(out, "; the attacker keeps to an arena of %s", report->board);
    text_add(out, "\n");
    return;
  }
  const char *count = arena_format(out->arena, "%d cell%s", report->cells, plural(report->cells));
  if (strcmp(report->board, count) != 0)
    text_format(out, "%s%s: ", *report->shape ? " on " : "", report->board);
  text_format(out, "%s, %d set%s, %s %s\n", count, report->sets, plural(report->sets),
              report->symmetries, strcmp(report->symmetries, "1") == 0 ? "symmetry" : "symmetries");
}

void add_pairs(Text *out, const achieve_report *report) {
  text_format(out, "  the kernel accepted a %s of %d pair%s",
              report->on_plane ? "paving" : "pairing", report->pairs, plural(report->pairs));
  if (report->on_plane) text_format(out, " in a period of %d cells", report->period_cells);
  text_add(out, "\n");
}

static void add_refutation(Text *out, const char *file, const achieve_refutation *refutation) {
  text_add_place(out, file, refutation->line, refutation->column);
  if (*refutation->case_path && !refutation->marks) {
    text_add(out, "case ");
    text_add_escaped(out, refutation->case_path);
    text_add(out, ": ");
  }
  text_add_escaped(out, refutation->reason);
  if (refutation->game)
    text_add(out, refutation->length ? "\n  game:" : "\n  game: no stone played");
  for (int i = 0; refutation->game && i < refutation->length; i++) {
    text_format(out, " %c%d ", i % 2 ? 'O' : 'X', i / 2 + 1);
    text_add_escaped(out, refutation->game[i].name);
    if (i + 1 < refutation->length) text_add(out, ",");
  }
  text_add(out, "\n");
  if (!refutation->drawing) return;
  text_add(out, "\n");
  text_add_lines(out, refutation->drawing, 4);
}

static bool is_worth_a_row(const achieve_case *row) {
  return row->named || row->depth == 1;
}

static void add_cases(Text *out, const achieve_report *report) {
  int width = 0;
  for (int i = 0; i < report->case_count; i++) {
    int columns = text_add_escaped(NULL, report->cases[i].path);
    if (is_worth_a_row(&report->cases[i]) && columns > width) width = columns;
  }
  if (!width) return;
  width = width > MAX_PATH_COLUMNS ? MAX_PATH_COLUMNS : width < 4 ? 4 : width;
  text_format(out, "\n  %-*s  moves  %s  positions  how\n", width, "case",
              report->is_defence ? "answers" : "replies");
  for (const achieve_case *row = report->cases; row < report->cases + report->case_count; row++) {
    if (!is_worth_a_row(row)) continue;
    text_add(out, "  ");
    int columns = text_add_escaped(out, row->path);
    text_format(out, "%*s", columns < width ? width - columns : 0, "");
    if (!row->moves) text_add(out, "      -        -          -  not reached\n");
    else
      text_format(out, "  %5d  %7d  %9" PRIu64 "  %s\n", row->moves, row->replies, row->positions,
                  row->searched ? "searched" : "written");
  }
}

static void add_claims(Text *out, const achieve_report *report) {
  const char *heading = "\n  line  claim\n";
  for (int i = 0; i < report->claim_count; i++) {
    const achieve_claim *claim = &report->claims[i];
    if (claim->status == ACHIEVE_CLAIM_UNCHECKED) continue;
    text_format(out, "%s  %4d  %s", heading, claim->line, achieve_claim_status_name(claim->status));
    heading = "";
    if (claim->status == ACHIEVE_CLAIM_HOLDS)
      text_add(out, claim->certified ? ", certified" : ", uncertified");
    text_add(out, ": ");
    text_add_escaped(out, claim->text);
    if (report->claim_notes && report->claim_notes[i] && !claim->certified)
      text_format(out, " (%s)", report->claim_notes[i]);
    text_add(out, "\n");
  }
  if (report->side_claims)
    text_format(
        out,
        "\n  The kernel checked %d side claim%s, of who wins after certain lines of play; "
        "`achieve check`\n  prints them. That those are this file's lines, and that its own "
        "moves and lemmas win, is\n  left to the verifier.\n",
        report->side_claims, plural(report->side_claims));
}

static void add_games(Text *out, const achieve_report *report) {
  uint64_t total = 0;
  text_add(out, "\n  exhaustive play agrees\n  moves            games\n");
  for (int moves = 1; moves <= report->moves; moves++) {
    total += report->games[moves];
    if (report->games[moves])
      text_format(out, "  %5d  %15" PRIu64 "\n", moves, report->games[moves]);
  }
  text_format(out, "    all  %15" PRIu64 "\n", total);
}

static void add_defence(Text *out, const achieve_report *report) {
  text_add(out, "  the kernel accepted ");
  if (report->tiles)
    text_format(out, "a tiling of %d tile%s in a period of %d cells", report->tiles,
                plural(report->tiles), report->period_cells);
  else
    text_format(out, "a certificate of %ld node%s", report->nodes, report->nodes == 1 ? "" : "s");
  text_add(out, report->searched ? "; some replies are left to `finish`\n"
                                 : "; every reply is written out\n");
  if (report->lines)
    text_format(out, "  exhaustive play agrees, in %" PRIu64 " line%s of play\n", report->lines,
                report->lines == 1 ? "" : "s");
}

void add_verification(Text *out, const char *file, const achieve_report *report, bool quiet) {
  text_add_place(out, file, 0, 0);
  if (report->refutation) text_add(out, "refuted");
  else if (report->never_wins) text_add(out, "verified: the attacker cannot force a win");
  else
    text_format(out, "verified: the attacker wins within %d move%s", report->moves,
                plural(report->moves));
  add_rules(out, report);
  text_add(out, report->on_plane && !report->refutation ? " on the plane\n" : "\n");
  if (!quiet) add_game_summary(out, report);
  if (report->refutation) add_refutation(out, file, report->refutation);
  if (!quiet) {
    if (report->refutation && report->refutation->unanswered)
      add_unanswered(out, report->refutation->unanswered);
    if (report->pairs) add_pairs(out, report);
    else if (report->never_wins) add_defence(out, report);
    else if (report->certificate)
      text_format(out, "  the kernel accepted a certificate of %d card%s; %s\n", report->cards,
                  plural(report->cards),
                  report->searched       ? "some moves are left to `finish`"
                  : report->uses_threats ? "some moves are left to `threats`"
                                         : "every move is written out");
    add_cases(out, report);
    add_situations(out, report);
    add_claims(out, report);
    if (report->games) add_games(out, report);
  }
}

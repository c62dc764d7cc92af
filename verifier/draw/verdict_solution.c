/* What `solve` found, for people. */
#include "draw/verdict.h"

static void add_bound(Text *out, const achieve_report *report) {
  int moves = report->at_least - 1;
  if (report->never_wins) text_add(out, "the attacker cannot force a win");
  else if (moves < 1) text_add(out, "no bound was reached");
  else text_format(out, "there is no forced win within %d move%s", moves, plural(moves));
}

static void add_cells(Text *out, const achieve_cell *cells, int count) {
  for (int i = 0; i < count; i++) {
    text_add(out, i ? ", " : " ");
    text_add_escaped(out, cells[i].name);
  }
  text_add(out, "\n");
}

static void add_all_moves(Text *out, const achieve_moves *moves) {
  text_format(out, "  %d first move%s win%s; that no other %sdoes is uncertified\n",
              moves->winning_count, plural(moves->winning_count),
              moves->winning_count == 1 ? "s" : "", moves->undecided_count ? "decided move " : "");
  for (int length = 1, left = moves->winning_count; left; length++) {
    int shown = 0;
    for (int i = 0; i < moves->winning_count; i++) {
      if (moves->lengths[i] != length) continue;
      if (shown++) text_add(out, ", ");
      else text_format(out, "    in %d: ", length);
      text_add_escaped(out, moves->winning[i].name);
    }
    if (shown) text_add(out, "\n");
    left -= shown;
  }
  if (!moves->undecided_count) return;
  text_add(out, "    undecided:");
  add_cells(out, moves->undecided, moves->undecided_count);
}

static void add_move(Text *out, const achieve_report *report) {
  if (!report->move) {
    text_add(
        out,
        "  the defender starts, so the winning move depends on his; add it to `defender` to see\n");
    return;
  }
  text_add(out, "  winning move: ");
  text_add_escaped(out, report->move->name);
  if (report->move_label) text_format(out, " (%s)", report->move_label);
  text_add(out, "\n");
}

static void add_outcome(Text *out, const achieve_report *report) {
  static const char *const WORDS[] = {[ACHIEVE_OUTCOME_UNKNOWN] = "unknown",
                                      [ACHIEVE_ATTACKER_WINS] = "the attacker wins",
                                      [ACHIEVE_DRAW] = "a draw; neither player can force a win",
                                      [ACHIEVE_DEFENDER_WINS] = "the defender wins"};
  text_format(out, "  outcome: %s", WORDS[report->outcome]);
  if (report->defender_moves)
    text_format(out, " within %d stone%s of his own", report->defender_moves,
                plural(report->defender_moves));
  else if (report->outcome == ACHIEVE_DEFENDER_WINS) text_add(out, ", since he need only block");
  text_add(out, "\n");
}

void add_solution(Text *out, const char *file, const achieve_report *report, bool quiet) {
  text_add_place(out, file, 0, 0);
  text_format(out, "%s: ", solution_verdict(report->verdict));
  if (report->moves)
    text_format(out, "the attacker wins %s %d move%s", report->at_least ? "in exactly" : "within",
                report->moves, plural(report->moves));
  else add_bound(out, report);
  add_rules(out, report);
  if (report->on_plane && (report->never_wins || report->moves)) text_add(out, " on the plane");
  bool has_bound = report->verdict == ACHIEVE_UNKNOWN ? report->at_least > 1 : report->at_least > 0;
  if (has_bound && !report->at_least_certified)
    text_add(out, report->moves ? " (the lower bound is uncertified)" : " (uncertified)");
  text_add(out, "\n");
  if (report->outcome) add_outcome(out, report);
  if (report->limit) text_add_lines(out, report->limit, 2);
  if (report->reached && !quiet) {
    text_add(out, "  so far: ");
    text_add_escaped(out, report->reached);
    text_add(out, "\n");
  }
  if (!quiet) add_game_summary(out, report);
  if (!quiet && report->moves) add_move(out, report);
  if (report->all_moves && report->moves) add_all_moves(out, report->all_moves);
  if (quiet) return;
  if (report->pairs) add_pairs(out, report);
  else if (report->certificate)
    text_format(out, "  the kernel accepted a certificate of %d card%s and %ld node%s\n",
                report->cards, plural(report->cards), report->nodes, report->nodes == 1 ? "" : "s");
  if (report->situation_count)
    text_format(out, "  the proof sequence is verified: %d situation%s, within %d move%s\n",
                report->situation_count, plural(report->situation_count), report->filled_moves,
                plural(report->filled_moves));
  if (report->at_least && !report->at_least_certified && !report->limit)
    text_add(out, "  to certify the bound, give --certificate or leave out --no-db\n");
}

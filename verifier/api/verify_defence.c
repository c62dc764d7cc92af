/* Verifying a defence, and a tiling, which has one for each tile. */
#include "api/load.h"

#include "api/report.h"
#include "base/yaml_fields.h"
#include "draw/board_text.h"
#include "draw/tiling_marks.h"
#include "strategy/defence.h"
#include "strategy/tiling_file.h"

static void judge_from_start(void *judge) {
  defence_holds(judge);
}

/* A limit names the case that it has met. */
static DefenceJudge judge(DefencePlayer *player, bool is_exhaustive) {
  Arena *arena = player->board->arena;
  DefenceJudge judge = defence_judge_new(player);
  judge.is_exhaustive = is_exhaustive;
  judge.tallies = NEW(arena, Tally, player->defence->case_count);
  judge.within = player->defence->cases[0];
  achieve_diagnostic limit;
  if (!arena_attempt(arena, judge_from_start, &judge, &limit))
    arena_fail(arena, ACHIEVE_UNKNOWN, judge.within->mark, "%s%s%s", limit.message,
               *judge.within->path ? " in case " : "", judge.within->path);
  return judge;
}

static void cross_check(achieve_report *report, const DefenceJudge *fast) {
  const Strategy *defence = fast->player->defence;
  DefenceJudge literal = judge(fast->player, true);
  if (!literal.fault != !fast->fault)
    INTERNAL_FAULT(defence->game->arena, "exhaustive play %s, and the fast path does not",
                   literal.fault ? "fails" : "holds");
  for (int i = 0; !fast->fault && i < defence->case_count; i++)
    if (literal.tallies[i].moves != fast->tallies[i].moves)
      INTERNAL_FAULT(defence->game->arena, "exhaustive play counts other moves at line %d",
                     defence->cases[i]->mark.line);
  report->lines += literal.lines;
}

/* Returns the proof that it holds; or NULL, and then the result has the refutation. */
static const Tree *prove_defence(achieve_result *result, const Strategy *defence) {
  Subject *subject = &result->subject;
  DefencePlayer *player = defence_player_new(defence);
  DefenceJudge fast = judge(player, false);
  if (result->settings.exhaustive) cross_check(&result->report, &fast);
  if (fast.fault) {
    result->report.case_count = 0;
    result_refute(result, defence->game, defence_explain(&fast));
    return NULL;
  }
  report_defence_cases(&result->report, defence, fast.tallies);
  APPEND(result->arena, subject->defences, subject->defence_count,
         (HeldDefence){defence, fast.tallies});
  return defence_tree(player);
}

static void start_report(achieve_result *result, GameFile file, const Document *document) {
  Subject *subject = &result->subject;
  if (result->settings.strategy)
    BAD_INPUT(result->arena, NOWHERE,
              "--strategy fills the gaps of a `strategy`, and this file has a defence; `achieve "
              "solve --strategy` writes a whole one");
  subject_describe(subject, file, document->root);
  subject->report = &result->report;
  result->report.is_defence = true;
  result->report.strategy = subject->text;
  result->report.strategy_length = subject->length;
}

static void certify(achieve_result *result, Proof *proof) {
  proof_certify(proof);
  report_proof(&result->report, proof);
  result->subject.kind = SUBJECT_CERTIFICATE;
  result->subject.proof = proof;
}

void verify_defence(achieve_result *result, const Document *document) {
  const Node *root = document->root;
  GameFile file = game_read_document(result->arena, document);
  forbid_fields(result->arena, root, "strategy lemmas claim paving",
                "cannot stand with `defence`, which claims that the attacker never wins; keep one");
  if (file.game->is_plane)
    BAD_INPUT(result->arena, field(root, "game")->mark,
              "a defence needs a finite board; on the plane, write a `paving` or a `tiling`");
  if (!game_alternates(file.game))
    BAD_INPUT(result->arena, field(root, "game")->mark,
              "a defence needs single stones in turn, the attacker's first and on any cell; use "
              "`achieve solve` for this game");
  const Strategy *defence = defence_load(file.game, field(root, "defence"), "");
  start_report(result, file, document);
  report_game(&result->report, file.title, defence->group);
  const Tree *tree = prove_defence(result, defence);
  if (tree) certify(result, proof_of_no_win(file.game, tree));
}

static bool covers_plane(achieve_result *result, const Tiling *tiling, Mark mark) {
  Subject *subject = &result->subject;
  subject->free_set = tiling_free_copy(subject->game, tiling);
  if (!subject->free_set.count) return true;
  const Game *window = tiling_window(subject->game, tiling, subject->free_set);
  result_refute_by_set(result, "set of a tile", "", mark)->drawing =
      panel_text(window, marks_of_tiling(window, tiling, subject->free_set));
  return false;
}

void verify_tiling(achieve_result *result, const Document *document) {
  GameFile file = game_read_document(result->arena, document);
  TilingFile loaded = tiling_load(file.game, document->root);
  Tiling *tiling = loaded.tiling;
  start_report(result, file, document);
  report_any_game(&result->report, file.title, file.game);
  result->subject.tiling = tiling;
  if (!covers_plane(result, tiling, field_key(document->root, "tiling")->mark)) return;
  const Tree *tree = NULL;
  for (int i = 0; i < tiling->tile_count; i++) {
    if (loaded.defences[i]) tree = prove_defence(result, loaded.defences[i]);
    tiling->tiles[i].defence = tree;
    if (tree) continue;
    result->subject.lost_tile = tiling->tiles[i].game;
    return;
  }
  Proof *proof = proof_of_no_win(file.game, NULL);
  proof->tiling = tiling;
  certify(result, proof);
  result->report.tiles = tiling->tile_count;
  result->report.period_cells = lattice_area(tiling->lattice, file.game->grid);
}

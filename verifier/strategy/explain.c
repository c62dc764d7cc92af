#include "strategy/explain.h"

#include "base/text.h"
#include "strategy/plane.h"
#include "strategy/route.h"

#include <assert.h>

/* How long to look for a shorter game once there is one, in arena ticks. */
enum { EFFORT = 400000 };

typedef struct {
  Player player;
  Board *board;
  Arena *arena;
  Breakage best;
  uint64_t give_up_at;
} BreakSearch;

/* Where a line of play has got to in the file. */
typedef struct {
  const Case *within;
  const char *attempt; /* says why a line that is known to fail was entered */
  Mark attempt_mark;
  const Claim *claim;
  StepInPlay site;
  bool in_lemma;
  Omission omission;
} Context;

Breakage breakage_here(const Board *board, Mark mark, const Case *within, const char *reason) {
  int *game = arena_copy(board->game->arena, board->history, sizeof(int) * (size_t)board->ply);
  return (Breakage){reason, mark, within, NULL, game, board->ply};
}

static bool can_improve(const BreakSearch *search, int more_stones) {
  if (!search->best.reason) return true;
  return search->board->ply + more_stones < search->best.length &&
         arena_ticks(search->arena) < search->give_up_at;
}

static void found(BreakSearch *search, Context context, Mark mark, const char *reason) {
  if (search->best.reason && search->board->ply >= search->best.length) return;
  if (!search->best.reason) search->give_up_at = arena_ticks(search->arena) + EFFORT;
  if (context.attempt) {
    reason = arena_format(search->arena, "%s (line %d), %s", context.attempt, mark.line, reason);
    mark = context.attempt_mark;
  }
  search->best = breakage_here(search->board, mark, context.within, reason);
  search->best.claim = context.claim;
  search->best.omission = context.omission;
}

static Context attempting(Context context, Mark mark, const char *attempt) {
  if (!context.attempt) {
    context.attempt = attempt;
    context.attempt_mark = mark;
  }
  return context;
}

static void break_step(BreakSearch *search, const Step *step, Frame frame, Context context);

static const char *far_advice(const BreakSearch *search, const Turn *turn, int reply) {
  Cells cells = {0};
  bits_add(cells, reply);
  bool is_far = search->board->game->is_plane && !turn->is_forced &&
                reaches_edge(search->player.prover->strategy, cells);
  return is_far ? "; on the plane, add a case `otherwise` for the far replies" : "";
}

static void break_reply(BreakSearch *search, const Junction *junction, Route route, int reply,
                        Context context) {
  const Turn *turn = junction->turn;
  const char *name = search->board->game->names[reply];
  if (!route.listing && !context.attempt) context.claim = turn->forced;
  if (!route.listing && !context.in_lemma)
    context.omission = (Omission){turn, junction->frame, search->board->ply - 1, context.site};
  if (route.listing) context.site = site_in_case(context.site, route.listing);
  else context.in_lemma = true;
  if (!route.step) {
    found(search, context, turn->mark,
          arena_format(search->arena, "the reply %s has no answer: no case lists it, and %s%s",
                       name,
                       turn->is_forced      ? "it does not lose as `forced` says"
                       : turn->lemmas.count ? "no lemma fits"
                                            : "it leaves no win in one",
                       far_advice(search, turn, reply)));
    return;
  }
  if (route.listing && !context.attempt) context.within = route.listing;
  if (!route.listing)
    context =
        attempting(context, turn->mark,
                   arena_format(search->arena,
                                "no case lists the reply %s, and no lemma works there; in lemma %s",
                                name, route.lemma->name));
  break_step(search, route.step, route.frame, context);
}

static const char *completed_set(const Board *board) {
  const Side *defender = &board->defender;
  int set = 0;
  while (defender->lacking[set]) set++;
  return game_cell_names(board->game, family_set(defender->family, set, board->words));
}

static void try_reply(BreakSearch *search, const Junction *junction, Route route, int reply,
                      Context context) {
  board_play(search->board, reply);
  if (route.length ? route.length == NEVER
                   : !prove_step(search->player.prover, route.step, route.frame, NEVER))
    break_reply(search, junction, route, reply, context);
  board_undo(search->board);
}

/* Such replies are tried last, so that a game lies as the file's figures do wherever it can. */
static bool leads_to_image(Route route) {
  return route.listing && (route.image != NO_CELL || route.step->kind == STEP_REUSE);
}

static void break_turn(BreakSearch *search, const Step *step, Frame frame, Context context) {
  Board *board = search->board;
  Cells threats;
  if (!bits_any(board->empty, board->words)) {
    found(search, context, step->mark, "the board is full, and the attacker has no set");
    return;
  }
  if (board_threats(board, &board->defender, threats)) {
    const char *move = board->game->names[board->history[board->ply - 1]];
    board_play(board, bits_first(threats, board->words));
    found(search, context, step->mark,
          arena_format(search->arena,
                       "the move %s ignores a counterattack: the defender completes %s", move,
                       completed_set(board)));
    board_undo(board);
    return;
  }
  Junction junction;
  junction_start(&search->player, step->turn, frame, &junction);
  Cells later = {0};
  FOR_EACH_BIT (reply, junction.open, board->words) {
    if (!can_improve(search, 1)) break;
    Route route = route_reply(&search->player, &junction, reply);
    if (leads_to_image(route)) bits_add(later, reply);
    else try_reply(search, &junction, route, reply, context);
  }
  FOR_EACH_BIT (reply, later, board->words)
    if (can_improve(search, 1))
      try_reply(search, &junction, route_reply(&search->player, &junction, reply), reply, context);
}

static void break_play(BreakSearch *search, const Step *step, Frame frame, Context context) {
  const Game *game = search->board->game;
  Move move;
  route_move(&search->player, step, frame, &move);
  if (move.fault == MOVE_OFF_BOARD) {
    found(search, context, step->mark, "the attacker is told to play off the board");
  } else if (move.fault == MOVE_OCCUPIED) {
    found(search, context, step->mark,
          arena_format(search->arena, "the attacker is told to play %s, which is occupied",
                       game->names[move.cell]));
  } else if (move.fault == MOVE_NOT_SYMMETRIC) {
    found(search, context, step->mark,
          arena_format(search->arena, "no symmetry of this position sends %s to %s",
                       game->names[move.cell], game->names[move.stray]));
  } else {
    board_play(search->board, move.cell);
    break_turn(search, step, frame, context);
    board_undo(search->board);
  }
}

static const char *why_no_run(Arena *arena, const Step *threats) {
  return arena_format(arena, "no run of threats wins within %d more move%s", threats->extent.depth,
                      plural(threats->extent.depth));
}

static const char *why_no_rule(Arena *arena, const Step *step) {
  bool has_table = false;
  for (int i = 0; i < step->rule_count; i++) has_table |= step->rules[i] != NULL;
  const char *entry =
      has_table ? "the table has no entry for this position" : "there is no win in one";
  return arena_format(arena, "no rule applies: %s%s%s", entry, step->threats ? ", and " : "",
                      step->threats ? why_no_run(arena, step->threats) : "");
}

/* A run of threats never fails once it is found. */
static void break_rules(BreakSearch *search, const Step *step, Context context) {
  Ruling ruling = rules_decide(step, search->board);
  if (ruling.move == NO_CELL) {
    found(search, context, step->mark, why_no_rule(search->arena, step));
    return;
  }
  Step play = {STEP_PLAY, ruling.match.entry ? ruling.match.entry->mark : step->mark,
               .turn = step->turn};
  board_play(search->board, ruling.move);
  break_turn(search, &play, AS_WRITTEN, context);
  board_undo(search->board);
}

static void break_choice(BreakSearch *search, const Step *step, Frame frame, Context context) {
  Route route = route_choice(&search->player, step, frame);
  if (!route.step) {
    found(search, context, step->mark, "the lemma named here does not fit the position");
    return;
  }
  const char *attempt = route.lemma ? arena_format(search->arena, "no placement works; in lemma %s",
                                                   route.lemma->name)
                                    : "none of these choices works; in the first";
  if (route.lemma) context.in_lemma = true;
  break_step(search, route.step, route.frame, attempting(context, step->mark, attempt));
}

/* The step is known to fail. */
static void break_step(BreakSearch *search, const Step *step, Frame frame, Context context) {
  if (!can_improve(search, 0)) return;
  context.site = site_at_step(context.site, step, frame);
  if (step->kind == STEP_REUSE && step->source)
    context = attempting(context, step->mark, "the reused case fails here; in it");
  step = route_reuse(&search->player, step, &frame);
  if (step->kind == STEP_PLAY) {
    break_play(search, step, frame, context);
  } else if (step->kind == STEP_FINISH) {
    found(search, context, step->mark,
          arena_format(search->arena,
                       "`finish` fails: there is no forced win within %d more move%s",
                       step->extent.depth, plural(step->extent.depth)));
  } else if (step->kind == STEP_THREATS) {
    found(search, context, step->mark,
          arena_format(search->arena, "`threats` fails: %s", why_no_run(search->arena, step)));
  } else if (step->kind == STEP_RULES) {
    break_rules(search, step, context);
  } else if (step->kind == STEP_EITHER) {
    for (int i = 0; i < step->option_count; i++)
      if (!prove_step(search->player.prover, step->options[i], frame, NEVER))
        break_step(search, step->options[i], frame, context);
  } else {
    break_choice(search, step, frame, context);
  }
}

Breakage explain_failure(Prover *prover) {
  const Case *root = prover->strategy->cases[0];
  BreakSearch search = {player_proving(prover), prover->board, prover->board->game->arena, {0}, 0};
  board_go_to(search.board, NULL, 0);
  break_step(&search, root->step, AS_WRITTEN, (Context){.within = root, .site.within = root});
  assert(search.best.reason);
  return search.best;
}

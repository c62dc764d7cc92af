/* A stone outside the confinement changes nothing inside it, so a reply there is a pass, which
 * still goes to the case that lists it. No symmetry helps, since such a stone may spoil any. */
#include "strategy/lemma_play.h"

#include <string.h>

/* That a step wins or loses. One more defender's stone changes that only on one of `decisive`. */
typedef struct {
  bool wins;
  const Word *decisive;
} Finding;

typedef struct {
  Cells cells;
  bool off_the_board;
} Replies;

typedef struct {
  const Game *game;
  Placer *placer;
  const bool *holds;
  const Confinement *confinement;
  int words;
  Family sets; /* within the confinement */
  Cells inside, attacker, defender;
  Replies outside;
  Table findings;
  Finisher *finisher;
} Play;

/* A step in a frame, and both players' stones. No padding, as it is hashed. */
typedef struct {
  const Step *step;
  Permutation symmetry;
  Motion motion;
  int unused;
  Word stones[2 * MAX_WORDS];
} PlayState;

/* The decisive cells of the findings behind a turn, for either result. */
typedef struct {
  Cells if_won, if_lost;
} Grounds;

typedef enum { UNMET, MET, MAY_BE_MET } Condition;

static const Finding *judge_step(Play *play, const Step *step, Frame frame);

static bool has_replies(const Play *play, const Replies *replies) {
  return replies->off_the_board || bits_any(replies->cells, play->words);
}

static void copy_replies(const Play *play, Replies *to, const Replies *from) {
  bits_copy(to->cells, from->cells, play->words);
  to->off_the_board = from->off_the_board;
}

static void add_replies(const Play *play, Replies *to, const Replies *more) {
  bits_unite(to->cells, more->cells, play->words);
  to->off_the_board |= more->off_the_board;
}

static bool is_empty(const Play *play, int cell) {
  return !bits_has(play->attacker, cell) && !bits_has(play->defender, cell);
}

static void find_empty(const Play *play, Word *cells) {
  int words = play->words;
  EACH_WORD(cells[w] = play->inside[w] & ~play->attacker[w] & ~play->defender[w]);
}

/* Sets `threats` to the cells that win at once. True if the attacker has a set already. */
static bool find_threats(const Play *play, Word *threats) {
  int words = play->words;
  bits_clear(threats, words);
  for (int s = 0; s < play->sets.count; s++) {
    const Word *set = family_set(&play->sets, s, words);
    int lacking = 0;
    EACH_WORD(lacking += __builtin_popcountll(set[w] & ~play->attacker[w]));
    if (!lacking) return true;
    if (lacking == 1 && !bits_meet(set, play->defender, words)) bits_unite(threats, set, words);
  }
  bits_subtract(threats, play->attacker, words);
  return false;
}

static void note(const Play *play, Grounds *grounds, const Finding *finding) {
  bits_unite(finding->wins ? grounds->if_won : grounds->if_lost, finding->decisive, play->words);
}

/* Each of the `answer_` functions takes the replies that it wins against out of `left`. */
static void answer_by_step(Play *play, const Step *step, Frame frame, Replies *left,
                           Grounds *grounds) {
  int words = play->words;
  if (!has_replies(play, left)) return;
  const Finding *after_pass = judge_step(play, step, frame);
  Cells singly;
  EACH_WORD(singly[w] = left->cells[w] & after_pass->decisive[w] & play->inside[w]);
  if (left->off_the_board || !bits_within(left->cells, singly, words))
    note(play, grounds, after_pass);
  if (after_pass->wins) {
    bits_copy(left->cells, singly, words);
    left->off_the_board = false;
  }
  FOR_EACH_BIT (reply, singly, words) {
    bits_add(play->defender, reply);
    const Finding *finding = judge_step(play, step, frame);
    bits_remove(play->defender, reply);
    note(play, grounds, finding);
    if (finding->wins) bits_remove(left->cells, reply);
  }
}

static bool fits(const Play *play, const Placement *placement) {
  return bits_within(placement->open, play->inside, play->words) &&
         !bits_meet(placement->open, play->defender, play->words);
}

/* An open cell may be the attacker's in a use, but not where the lemma was checked. */
static bool is_proved(const Play *play, const Lemma *lemma, const Placement *placement) {
  if (!play->holds[lemma->number]) return false;
  Cells own, taken;
  frame_cells(play->game, placement->frame, lemma->own, own);
  int words = play->words;
  EACH_WORD(taken[w] = placement->open[w] & play->attacker[w] & ~own[w]);
  return !bits_any(taken, words);
}

static Placements placements_of(const Play *play, const Lemma *lemma, Frame frame) {
  return lemma_placements(placer_stones(play->placer, frame.symmetry, play->attacker), lemma);
}

static void answer_by_turn(Play *play, const Turn *turn, Frame frame, Replies *left,
                           Grounds *grounds);

static void answer_by_placement(Play *play, const Lemma *lemma, const Placement *placement,
                                Replies *left, Grounds *grounds) {
  int words = play->words;
  const Word *spoilers = lemma->step ? placement->open : placement->exits;
  Replies taken = {0}, lost = {0};
  Cells exits;
  EACH_WORD(taken.cells[w] = left->cells[w] & ~spoilers[w]);
  taken.off_the_board =
      left->off_the_board && frame_cells(play->game, placement->frame, lemma->exits, exits);
  if (!has_replies(play, &taken)) return;
  copy_replies(play, &lost, &taken);
  if (is_proved(play, lemma, placement)) {
    bits_clear(lost.cells, words);
    lost.off_the_board = false;
  } else if (lemma->step) {
    answer_by_step(play, lemma->step, placement->frame, &lost, grounds);
  } else {
    answer_by_turn(play, lemma->turn, placement->frame, &lost, grounds);
  }
  bits_subtract(taken.cells, lost.cells, words);
  taken.off_the_board &= !lost.off_the_board;
  if (has_replies(play, &taken)) bits_unite(grounds->if_won, placement->open, words);
  bits_subtract(left->cells, taken.cells, words);
  left->off_the_board &= !taken.off_the_board;
}

static void answer_by_lemmas(Play *play, const Turn *turn, Frame frame, Replies *left,
                             Grounds *grounds) {
  for (int i = 0; i < turn->lemmas.count && has_replies(play, left); i++) {
    Placements placements = placements_of(play, turn->lemmas.items[i], frame);
    arena_tick(play->game->arena);
    for (int p = 0; p < placements.count && has_replies(play, left); p++)
      if (fits(play, &placements.items[p]))
        answer_by_placement(play, turn->lemmas.items[i], &placements.items[p], left, grounds);
  }
}

/* A point that is off the board here may be on it in another placement. */
static void place_replies(const Play *play, Frame frame, Points points, Replies *replies) {
  replies->off_the_board =
      !frame_cells(play->game, frame, points, replies->cells) && play->outside.off_the_board;
}

static Condition condition_of(const Play *play, const Case *listing, Frame frame,
                              Grounds *grounds) {
  if (!listing->after.count) return MET;
  Replies after;
  place_replies(play, frame, listing->after, &after);
  if (bits_meet(after.cells, play->defender, play->words)) return MET;
  bits_unite(grounds->if_won, after.cells, play->words);
  bits_unite(grounds->if_lost, after.cells, play->words);
  return after.off_the_board || !bits_within(after.cells, play->inside, play->words) ? MAY_BE_MET
                                                                                     : UNMET;
}

/* Sets `listed` to those of `left` that the case may get, and leaves those that it may not. */
static void take_listed(const Play *play, const Case *listing, Frame frame, Replies *left,
                        Replies *listed, Grounds *grounds) {
  Condition condition = condition_of(play, listing, frame, grounds);
  place_replies(play, frame, condition == UNMET ? (Points){0} : listing->at, listed);
  bits_keep(listed->cells, left->cells, play->words);
  listed->off_the_board &= left->off_the_board;
  if (condition == MET) bits_subtract(left->cells, listed->cells, play->words);
}

static void answer_by_turn(Play *play, const Turn *turn, Frame frame, Replies *left,
                           Grounds *grounds) {
  Replies lost = {0}, listed = {0};
  for (int i = 0; i < turn->case_count; i++) {
    take_listed(play, turn->cases[i], frame, left, &listed, grounds);
    answer_by_step(play, turn->cases[i]->step, frame, &listed, grounds);
    add_replies(play, &lost, &listed);
  }
  answer_by_lemmas(play, turn, frame, left, grounds);
  if (turn->otherwise) answer_by_step(play, turn->otherwise->step, frame, left, grounds);
  add_replies(play, left, &lost);
}

/* A reply other than the exits that the turn loses to, or NO_CELL. */
static int losing_reply(Play *play, const Turn *turn, Frame frame, const Word *exits,
                        Grounds *grounds) {
  int words = play->words;
  Cells threats;
  if (find_threats(play, threats)) return NO_CELL;
  int count = bits_count(threats, words);
  for (int i = 0, cell; i < 2 && (cell = bits_first(threats, words)) != NO_CELL; i++) {
    bits_add(grounds->if_won, cell);
    if (count > 1) bits_remove(threats, cell);
  }
  if (count > 1) return NO_CELL;
  /* A line that fails mostly fails to a pass, which costs least to try. */
  for (int round = count; round < 2; round++) {
    Replies left = {0};
    if (count) bits_copy(left.cells, threats, words);
    else if (round) find_empty(play, left.cells);
    else copy_replies(play, &left, &play->outside);
    if (exits) bits_subtract(left.cells, exits, words);
    answer_by_turn(play, turn, frame, &left, grounds);
    if (bits_any(left.cells, words) && !left.off_the_board) return bits_first(left.cells, words);
    if (left.off_the_board) return OFF_THE_BOARD;
  }
  return NO_CELL;
}

/* Sets `others` to the moves of `or_symmetric` that may be empty. */
static void find_other_moves(const Play *play, const Step *step, Frame frame, int cell,
                             Replies *others) {
  place_replies(play, frame, step->symmetric_moves, others);
  if (step->all_symmetric_moves) {
    copy_replies(play, others, &play->outside);
    bits_unite(others->cells, play->inside, play->words);
  }
  bits_subtract(others->cells, play->attacker, play->words);
  bits_subtract(others->cells, play->defender, play->words);
  bits_remove(others->cells, cell);
}

/* Whether the move itself is at fault, and if so how. */
static bool is_flawed(const Play *play, const Step *step, Frame frame, int cell, FlawKind *flaw,
                      Grounds *grounds) {
  *flaw = FLAW_OUTSIDE;
  if (cell == NO_CELL || !bits_has(play->inside, cell)) return true;
  *flaw = FLAW_OCCUPIED;
  if (!is_empty(play, cell)) return true;
  Replies others;
  find_other_moves(play, step, frame, cell, &others);
  bits_unite(grounds->if_lost, others.cells, play->words);
  *flaw = FLAW_SYMMETRY;
  if (has_replies(play, &others)) return true;
  find_empty(play, others.cells);
  *flaw = FLAW_FULL;
  return bits_count(others.cells, play->words) < 2;
}

static bool judge_move(Play *play, const Step *step, Frame frame, Grounds *grounds) {
  int cell = frame_cell(play->game, frame, step->move);
  FlawKind flaw;
  if (is_flawed(play, step, frame, cell, &flaw, grounds)) return false;
  bits_add(play->attacker, cell);
  int reply = losing_reply(play, step->turn, frame, NULL, grounds);
  bits_remove(play->attacker, cell);
  bits_add(grounds->if_won, cell);
  if (reply >= 0) bits_add(grounds->if_lost, reply);
  return reply == NO_CELL;
}

static bool judge_choice(Play *play, const Step *step, Frame frame, Grounds *grounds) {
  bool needs_all = step->kind == STEP_EITHER;
  for (int i = 0; i < step->option_count; i++) {
    const Finding *finding = judge_step(play, step->options[i], frame);
    note(play, grounds, finding);
    if (finding->wins != needs_all) return finding->wins;
  }
  return needs_all;
}

static bool judge_lemma_use(Play *play, const Step *step, Frame frame, Grounds *grounds) {
  for (int i = 0; i < step->lemmas.count; i++) {
    const Lemma *lemma = step->lemmas.items[i];
    Placements placements = placements_of(play, lemma, frame);
    for (int p = 0; p < placements.count; p++) {
      const Placement *placement = &placements.items[p];
      if (!fits(play, placement)) continue;
      if (!is_proved(play, lemma, placement)) {
        const Finding *finding = judge_step(play, lemma->step, placement->frame);
        note(play, grounds, finding);
        if (!finding->wins) continue;
      }
      bits_unite(grounds->if_won, placement->open, play->words);
      return true;
    }
  }
  return false;
}

static bool judge_finish(Play *play, const Step *step, Grounds *grounds) {
  if (!play->finisher) play->finisher = finisher_new(play->game, play->confinement, &play->sets);
  return step->extent.depth > 1 &&
         finisher_wins(play->finisher, play->attacker, play->defender, step, grounds->if_won);
}

static const Step *follow_reuse(const Play *play, const Step *step, Frame *frame) {
  for (; step->kind == STEP_REUSE; step = step->target)
    *frame = frame_within(play->placer->strategy->group, *frame, step->transform);
  return step;
}

static bool judge_afresh(Play *play, const Step *step, Frame frame, Grounds *grounds) {
  Cells threats;
  if (find_threats(play, threats)) return true;
  if (bits_any(threats, play->words)) {
    bits_add(grounds->if_won, bits_first(threats, play->words));
    return true;
  }
  return step->kind == STEP_PLAY    ? judge_move(play, step, frame, grounds)
         : step_gives_move(step)    ? judge_finish(play, step, grounds)
         : step->kind == STEP_LEMMA ? judge_lemma_use(play, step, frame, grounds)
                                    : judge_choice(play, step, frame, grounds);
}

static const Finding *judge_step(Play *play, const Step *step, Frame frame) {
  Arena *arena = play->game->arena;
  int words = play->words;
  arena_tick(arena);
  PlayState state;
  state.step = step = follow_reuse(play, step, &frame);
  state.symmetry = frame.symmetry;
  state.motion = frame.motion;
  state.unused = 0;
  bits_copy(state.stones, play->attacker, words);
  bits_copy(state.stones + words, play->defender, words);
  void **known = table_place(&play->findings, &state,
                             offsetof(PlayState, stones) + 2 * sizeof(Word) * (size_t)words);
  if (*known) return *known;
  if (arena_is_half_spent(arena))
    arena_fail(arena, ACHIEVE_UNKNOWN, NOWHERE, "too little time or memory was left");
  Grounds grounds = {0};
  Finding finding = {judge_afresh(play, step, frame, &grounds)};
  finding.decisive = cells_keep(play->game, finding.wins ? grounds.if_won : grounds.if_lost);
  return *known = arena_copy(arena, &finding, sizeof finding);
}

/* The next three follow a line that is known to lose, down to its flaw. */
static void trace_step(Play *play, const Step *step, Frame frame, ConfinedResult *result);

static bool loses_after(Play *play, const Step *step, Frame frame, const Replies *replies) {
  return has_replies(play, replies) && !judge_step(play, step, frame)->wins;
}

static void trace_reply(Play *play, const Turn *turn, Frame frame, int reply,
                        ConfinedResult *result) {
  APPEND(play->game->arena, result->game.cells, result->game.count, reply);
  Replies left = {.off_the_board = reply == OFF_THE_BOARD}, listed;
  if (reply >= 0) bits_add(left.cells, reply);
  Grounds unused = {0};
  for (int i = 0; i <= turn->case_count; i++) {
    const Case *listing = i < turn->case_count ? turn->cases[i] : turn->otherwise;
    if (i < turn->case_count) take_listed(play, listing, frame, &left, &listed, &unused);
    else copy_replies(play, &listed, &left);
    bool is_inside = reply >= 0 && bits_has(play->inside, reply);
    if (is_inside) bits_add(play->defender, reply);
    if (listing && loses_after(play, listing->step, frame, &listed)) {
      trace_step(play, listing->step, frame, result);
      return;
    }
    if (is_inside) bits_remove(play->defender, reply);
  }
  result->flaw = FLAW_UNANSWERED;
  result->mark = turn->mark;
}

static void trace_step(Play *play, const Step *step, Frame frame, ConfinedResult *result) {
  step = follow_reuse(play, step, &frame);
  for (int i = 0; i < step->option_count; i++) {
    if (judge_step(play, step->options[i], frame)->wins) continue;
    trace_step(play, step->options[i], frame, result);
    return;
  }
  result->mark = step->mark;
  result->flaw = step->kind == STEP_FINISH    ? FLAW_NO_WIN
                 : step->kind == STEP_THREATS ? FLAW_NO_RUN
                                              : FLAW_NO_LEMMA;
  if (step->kind != STEP_PLAY) return;
  Grounds unused = {0};
  result->cell = frame_cell(play->game, frame, step->move);
  if (is_flawed(play, step, frame, result->cell, &result->flaw, &unused)) return;
  APPEND(play->game->arena, result->game.cells, result->game.count, result->cell);
  bits_add(play->attacker, result->cell);
  trace_reply(play, step->turn, frame, losing_reply(play, step->turn, frame, NULL, &unused),
              result);
}

static void set_up(Play *play) {
  const Game *game = play->game;
  const Confinement *confinement = play->confinement;
  int words = play->words;
  bits_copy(play->attacker, confinement->own, words);
  EACH_WORD(play->inside[w] = confinement->own[w] | confinement->open[w]);
  bits_copy(play->outside.cells, game->all, words);
  bits_subtract(play->outside.cells, play->inside, words);
  Cells declared;
  frame_cells(game, confinement->frame, confinement->lemma->open, declared);
  bits_unite(declared, confinement->own, words);
  play->outside.off_the_board = game->grid != GRID_NONE && !game->is_torus &&
                                (game->is_plane || !bits_within(game->all, declared, words));
  size_t bytes = sizeof(Word) * (size_t)words;
  Family *sets = &play->sets;
  for (int s = 0; s < game->attack.count; s++) {
    const Word *set = family_set(&game->attack, s, words);
    if (!bits_within(set, play->inside, words)) continue;
    sets->cells = arena_grow(game->arena, sets->cells, sets->count, bytes);
    memcpy(sets->cells + (size_t)sets->count++ * (size_t)words, set, bytes);
  }
}

ConfinedResult play_confined(Placer *placer, const bool *holds, const Confinement *confinement) {
  const Game *game = placer->strategy->game;
  const Lemma *lemma = confinement->lemma;
  Frame frame = confinement->frame;
  Play play = {game, placer, holds, confinement, game->words, .findings = {game->arena}};
  set_up(&play);
  ConfinedResult result = {.cell = NO_CELL};
  if (lemma->step) {
    const Finding *finding = judge_step(&play, lemma->step, frame);
    if (finding->wins) return (ConfinedResult){true, finding->decisive};
    trace_step(&play, lemma->step, frame, &result);
    return result;
  }
  Cells exits;
  frame_cells(game, frame, lemma->exits, exits);
  Grounds grounds = {0};
  int reply = losing_reply(&play, lemma->turn, frame, exits, &grounds);
  if (reply == NO_CELL) return (ConfinedResult){true, cells_keep(game, grounds.if_won)};
  trace_reply(&play, lemma->turn, frame, reply, &result);
  return result;
}

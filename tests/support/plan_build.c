/* Builds a strategy by minimax. Each step is made for a sample of the positions that reach it, so
 * one that goes wrong tends to do so in few games: the ones that a fast path might skip. */
#include "plan.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

enum { SAMPLES = 16, ALL_LEMMAS = (1 << PLAN_LEMMAS) - 1 };

/* Positions with the same attacker's stones. */
typedef struct {
  Position at[SAMPLES];
  int count, offered;
} Sample;

typedef struct {
  Plan *plan;
  Toy *toy;
  Dice *dice;
  unsigned scope;
  Mask moves_played;
  int lemma_percent, finish_percent, net_percent, choice_percent, narrow_percent, after_percent;
} Builder;

static PlanStep *build_step(Builder *builder, const Sample *sample, int moves);
static PlanTurn *build_turn(Builder *builder, const Sample *sample, int moves, Mask exits);

/* Half is kept for the steps under way. */
bool plan_has_room(const Plan *plan) {
  return plan->step_count < PLAN_NODES / 2 && plan->case_count < PLAN_NODES / 2;
}

PlanStep *plan_add_step(Plan *plan, PlanStep step) {
  assert(plan->step_count < PLAN_NODES);
  plan->steps[plan->step_count] = step;
  return &plan->steps[plan->step_count++];
}

PlanTurn *plan_add_turn(Plan *plan, unsigned lemmas) {
  assert(plan->turn_count < PLAN_NODES);
  plan->turns[plan->turn_count] = (PlanTurn){.lemmas = lemmas};
  return &plan->turns[plan->turn_count++];
}

PlanCase *plan_add_case(Plan *plan, Mask at, PlanStep *step) {
  assert(plan->case_count < PLAN_NODES);
  plan->cases[plan->case_count] = (PlanCase){.at = at, .step = step};
  return &plan->cases[plan->case_count++];
}

static bool chance(Builder *builder, int percent) {
  return dice_chance(builder->dice, percent);
}

static bool is_in_lemma(const Builder *builder) {
  return builder->scope != ALL_LEMMAS;
}

static void offer(Builder *builder, Sample *sample, Position at) {
  sample->offered++;
  int place =
      sample->count < SAMPLES ? sample->count++ : dice_below(builder->dice, sample->offered);
  if (place < SAMPLES) sample->at[place] = at;
}

static Position any_position(Builder *builder, const Sample *sample) {
  return sample->at[dice_below(builder->dice, sample->count)];
}

static bool wins_by(Builder *builder, Position at, int move, int moves) {
  return mask_has(toy_empty(builder->toy, at), move) &&
         toy_move_wins(builder->toy, at, move, moves);
}

/* Keeps the positions that the move wins, and returns the others. */
static Sample keep_won(Builder *builder, Sample *sample, int move, int moves) {
  Sample won = {0}, others = {0};
  for (int i = 0; i < sample->count; i++)
    offer(builder, wins_by(builder, sample->at[i], move, moves) ? &won : &others, sample->at[i]);
  *sample = won;
  return others;
}

static Mask common_moves(Builder *builder, const Sample *sample, int moves) {
  Mask common = toy_winning_moves(builder->toy, sample->at[0], moves);
  for (int i = 1; i < sample->count; i++)
    FOR_EACH_CELL (move, common)
      if (!wins_by(builder, sample->at[i], move, moves)) common &= ~BIT(move);
  return common;
}

static PlanStep *build_finish(Builder *builder, int moves) {
  return plan_add_step(builder->plan, (PlanStep){FINISH, .moves = moves});
}

static PlanStep *build_play(Builder *builder, const Sample *sample, int move, int moves) {
  Sample next = {0};
  for (int i = 0; i < sample->count; i++) offer(builder, &next, after_move(sample->at[i], move));
  builder->moves_played |= BIT(move);
  if (is_in_lemma(builder))
    builder->moves_played |= toy_threats(builder->toy, next.at[0].attacker, next.at[0].defender);
  PlanStep *step = plan_add_step(builder->plan, (PlanStep){PLAY, .move = move});
  step->prefers_line = chance(builder, 70);
  step->turn = build_turn(builder, &next, moves - 1, 0);
  return step;
}

static PlanStep *build_symmetric_play(Builder *builder, const Sample *sample, int move, int moves) {
  PlanStep *step = build_play(builder, sample, move, moves);
  Mask orbit = toy_orbit(builder->toy, any_position(builder, sample), move);
  if (orbit == toy_empty(builder->toy, sample->at[0])) orbit = BIT(builder->toy->cells) - 1;
  if (orbit != BIT(move)) step->or_symmetric = orbit;
  return step;
}

static PlanStep *build_one_of(Builder *builder, const Sample *sample, int moves) {
  PlanStep *step = plan_add_step(builder->plan, (PlanStep){ONE_OF});
  Sample left = *sample;
  while (step->option_count < PLAN_OPTIONS && (left.count || step->option_count < 2)) {
    Sample won = left.count ? left : *sample;
    int move = mask_pick(builder->dice,
                         toy_winning_moves(builder->toy, any_position(builder, &won), moves));
    bool gives_up = move < 0 || (step->option_count == PLAN_OPTIONS - 1 && chance(builder, 70));
    if (!gives_up) left = keep_won(builder, &won, move, moves);
    step->options[step->option_count++] =
        gives_up ? build_finish(builder, moves) : build_play(builder, &won, move, moves);
  }
  return step;
}

/* The second option is right in one position at least. */
static PlanStep *build_either(Builder *builder, const Sample *sample, Mask common, int moves) {
  PlanStep *step = plan_add_step(builder->plan, (PlanStep){EITHER, .option_count = 2});
  int first = mask_pick(builder->dice, common);
  Mask others =
      chance(builder, 50) ? common : toy_winning_moves(builder->toy, sample->at[0], moves);
  int second = mask_pick(builder->dice, others == BIT(first) ? others : others & ~BIT(first));
  Sample won = *sample;
  keep_won(builder, &won, second, moves);
  step->options[0] = build_play(builder, sample, first, moves);
  step->options[1] = build_play(builder, &won, second, moves);
  return step;
}

static PlanStep *build_choice_of_cells(Builder *builder, const Sample *sample, Mask common,
                                       int moves) {
  PlanStep *step = plan_add_step(builder->plan, (PlanStep){chance(builder, 50) ? EITHER : ONE_OF});
  PlanTurn *turn = NULL;
  FOR_EACH_CELL (move, mask_sample(builder->dice, common, PLAN_OPTIONS)) {
    PlanStep *option = turn ? plan_add_step(builder->plan, (PlanStep){PLAY, move, .turn = turn})
                            : build_play(builder, sample, move, moves);
    turn = option->turn;
    step->options[step->option_count++] = option;
  }
  return step;
}

static bool works_throughout(Builder *builder, const PlanStep *step, const Sample *sample) {
  for (int i = 0; i < sample->count; i++) {
    int length = plan_step_length(builder->plan, step, sample->at[i]);
    if (length == NO_WIN || length == TOO_COSTLY) return false;
  }
  return true;
}

static View draw_transform(Builder *builder, Mask from, Mask to) {
  View plain = view_plain(), placed;
  if (chance(builder, 20)) return plain;
  if (builder->toy->lattice && chance(builder, 30)) return view_mirror(builder->toy);
  int count = toy_placements(builder->toy), first = dice_below(builder->dice, count);
  for (int i = 0; i < count; i++)
    if (toy_place(builder->toy, &plain, (first + i) % count, from, to, &placed)) return placed;
  return plain;
}

static void add_exception(Builder *builder, PlanStep *step, Position at, int moves) {
  const PlanStep *reused = step->reused->step;
  if (reused->kind != PLAY || reused->or_symmetric) return;
  at = after_move(at, view_cell(builder->toy, &step->transform, reused->move));
  int reply = mask_pick(builder->dice, toy_open_replies(builder->toy, at));
  if (reply < 0) return;
  step->turn = plan_add_turn(builder->plan, builder->scope);
  PlanStep *answer = build_step(builder, &(Sample){{after_reply(at, reply)}, 1, 1}, moves - 1);
  step->turn->cases[step->turn->case_count++] = plan_add_case(builder->plan, BIT(reply), answer);
}

static PlanStep *try_reuse(Builder *builder, const Sample *sample, int moves) {
  Plan *plan = builder->plan;
  for (int tries = 0; tries < 12 && plan->case_count; tries++) {
    PlanCase *reused = &plan->cases[dice_below(builder->dice, plan->case_count)];
    if (!reused->is_reusable || reused->step->kind == FINISH) continue;
    PlanStep trial = {REUSE, .reused = reused};
    trial.transform = draw_transform(builder, reused->attacker, sample->at[0].attacker);
    if (!works_throughout(builder, &trial, sample)) continue;
    reused->is_named = true;
    PlanStep *step = plan_add_step(plan, trial);
    if (chance(builder, 80)) add_exception(builder, step, sample->at[0], moves);
    return step;
  }
  return NULL;
}

static PlanStep *try_lemma_use(Builder *builder, const Sample *sample) {
  PlanStep trial = {USE_LEMMA};
  for (int i = 0; i < builder->plan->lemma_count; i++)
    if (builder->plan->lemmas[i].step && chance(builder, 80)) trial.lemmas |= 1U << i;
  if (!trial.lemmas || !works_throughout(builder, &trial, sample)) return NULL;
  return plan_add_step(builder->plan, trial);
}

static PlanStep *build_step(Builder *builder, const Sample *sample, int moves) {
  if (!sample->count || !plan_has_room(builder->plan) || chance(builder, builder->finish_percent))
    return build_finish(builder, moves);
  PlanStep *step = chance(builder, 25) ? try_lemma_use(builder, sample) : NULL;
  if (!step && !is_in_lemma(builder) && chance(builder, moves > 2 ? 60 : 20))
    step = try_reuse(builder, sample, moves);
  if (step) return step;
  Mask common = moves > 2 && chance(builder, 35) ? common_moves(builder, sample, moves - 1) : 0;
  if (!common) common = common_moves(builder, sample, moves);
  if (!common) return build_one_of(builder, sample, moves);
  if (chance(builder, builder->choice_percent))
    return chance(builder, 50)   ? build_either(builder, sample, common, moves)
           : chance(builder, 50) ? build_one_of(builder, sample, moves)
                                 : build_choice_of_cells(builder, sample, common, moves);
  int move = mask_pick(builder->dice, common);
  return chance(builder, 12) ? build_symmetric_play(builder, sample, move, moves)
                             : build_play(builder, sample, move, moves);
}

/* A lemma for this turn, proved where the defender has only some of his stones. */
static void build_lemma(Builder *outer, Position at, int moves) {
  Plan *plan = outer->plan;
  Dice *dice = outer->dice;
  Builder builder = *outer;
  builder.scope = (1U << plan->lemma_count) - 1;
  builder.moves_played = 0;
  PlanLemma lemma = {.own = mask_sample(dice, at.attacker, dice_between(dice, 1, 4))};
  Mask open = toy_open_replies(outer->toy, at), stones = at.defender;
  if (moves < toy_horizon(outer->toy) && dice_chance(dice, 40)) moves++;
  if (dice_chance(dice, 50)) at.defender = mask_sample(dice, at.defender, dice_below(dice, 2));
  if (dice_chance(dice, 40)) {
    lemma.exits = mask_sample(dice, open, dice_below(dice, 3));
    lemma.turn = build_turn(&builder, &(Sample){{at}, 1, 1}, moves, lemma.exits);
  } else {
    at = after_reply(at, mask_pick(dice, open));
    if (toy_threats(outer->toy, at.attacker, at.defender)) return;
    lemma.step = build_step(&builder, &(Sample){{at}, 1, 1}, moves);
  }
  lemma.open = mask_sample(dice, builder.moves_played, dice_below(dice, 5)) |
               mask_sample(dice, toy_empty(outer->toy, at), dice_below(dice, 2));
  if (dice_chance(dice, 40)) lemma.open |= mask_sample(dice, stones, 1);
  plan->lemmas[plan->lemma_count++] = lemma;
}

/* The replies that still need a case, in each position of the sample. */
typedef struct {
  const Sample *sample;
  Mask replies[SAMPLES];
} Unanswered;

static Mask all_unanswered(const Unanswered *left) {
  Mask all = 0;
  for (int i = 0; i < left->sample->count; i++) all |= left->replies[i];
  return all;
}

static bool takes(const PlanCase *listing, Position at) {
  return !listing->after || listing->after & at.defender;
}

/* The replies after which the move wins wherever the case is asked. */
static Mask class_of(Builder *builder, const Unanswered *left, const PlanCase *listing, int move,
                     int moves) {
  Mask replies = all_unanswered(left);
  for (int i = 0; i < left->sample->count; i++) {
    Position at = left->sample->at[i];
    FOR_EACH_CELL (reply, takes(listing, at) ? left->replies[i] & replies : 0)
      if (!wins_by(builder, after_reply(at, reply), move, moves)) replies &= ~BIT(reply);
  }
  return replies;
}

static Mask one_of_each_orbit(Builder *builder, Position at, Mask cells) {
  Mask kept = 0;
  while (cells) {
    int cell = mask_pick(builder->dice, cells);
    kept |= BIT(cell);
    cells &= ~toy_orbit(builder->toy, at, cell);
  }
  return kept;
}

static PlanCase choose_class(Builder *builder, const Unanswered *left, bool folds, int moves) {
  Dice *dice = builder->dice;
  int i = dice_below(dice, left->sample->count);
  while (!left->replies[i]) i = (i + 1) % left->sample->count;
  Position at = left->sample->at[i];
  int reply = mask_pick(dice, left->replies[i]);
  PlanCase listing = {BIT(reply), .attacker = at.attacker, .is_reversed = chance(builder, 50)};
  if (chance(builder, builder->after_percent))
    listing.after = mask_sample(dice, at.defender, dice_between(dice, 1, 2));
  int move = mask_pick(dice, toy_winning_moves(builder->toy, after_reply(at, reply), moves));
  if (move >= 0 && chance(builder, 90))
    listing.at |= class_of(builder, left, &listing, move, moves);
  if (folds) listing.at = one_of_each_orbit(builder, at, listing.at);
  if (chance(builder, 20)) listing.at |= mask_sample(dice, at.attacker | at.defender, 2);
  return listing;
}

/* Strikes out the replies that the case answers, and returns the positions that they lead to. */
static Sample strike_out(Builder *builder, Unanswered *left, const PlanCase *listing, bool folds) {
  Sample next = {0};
  for (int i = 0; i < left->sample->count; i++) {
    Position at = left->sample->at[i];
    FOR_EACH_CELL (reply, takes(listing, at) ? left->replies[i] & listing->at : 0) {
      offer(builder, &next, after_reply(at, reply));
      left->replies[i] &= ~(folds ? toy_orbit(builder->toy, at, reply) : BIT(reply));
    }
  }
  return next;
}

static Mask replies_failing(Builder *builder, const Unanswered *left, const PlanCase *listing) {
  Mask failing = 0;
  for (int i = 0; i < left->sample->count; i++) {
    Position at = left->sample->at[i];
    FOR_EACH_CELL (reply, takes(listing, at) ? left->replies[i] & ~failing : 0)
      if (!works_throughout(builder, listing->step, &(Sample){{after_reply(at, reply)}, 1, 1}))
        failing |= BIT(reply);
  }
  return failing;
}

/* Builds the step for the first reply alone, so that it leans on whatever is special there, and
 * then lists the other replies that it happens to answer. */
static void build_narrowly(Builder *builder, Unanswered *left, PlanCase *listing, bool folds,
                           int moves) {
  Unanswered copy = *left;
  listing->at = BIT(mask_first(listing->at & all_unanswered(left)));
  Sample next = strike_out(builder, &copy, listing, false);
  listing->step = build_step(builder, &next, moves);
  listing->near_misses = replies_failing(builder, left, listing) & ~listing->at;
  listing->at |= all_unanswered(left) & ~listing->near_misses;
  strike_out(builder, left, listing, folds);
}

static PlanCase *build_case(Builder *builder, Unanswered *left, PlanCase listing, bool folds,
                            int moves) {
  bool is_otherwise = !listing.attacker;
  if (!is_otherwise && moves > 2 && chance(builder, builder->narrow_percent)) {
    build_narrowly(builder, left, &listing, folds, moves);
  } else {
    Sample next = strike_out(builder, left, &listing, folds);
    listing.step = build_step(builder, &next, moves);
  }
  listing.is_reusable = !is_otherwise && !is_in_lemma(builder);
  PlanCase *added = plan_add_case(builder->plan, 0, NULL);
  *added = listing;
  return added;
}

static void leave_to_lemmas(Builder *builder, Unanswered *left) {
  for (int i = 0; i < left->sample->count; i++)
    FOR_EACH_CELL (reply, left->replies[i])
      if (plan_lemma_answers(builder->plan, builder->scope, left->sample->at[i], reply))
        left->replies[i] &= ~BIT(reply);
}

static void close_turn(Builder *builder, PlanTurn *turn, Unanswered *left, int moves) {
  Mask rest = all_unanswered(left);
  if (rest) {
    turn->otherwise = build_case(builder, left, (PlanCase){rest}, false, moves);
  } else if (moves > 1 && chance(builder, builder->net_percent)) {
    turn->otherwise = plan_add_case(builder->plan, 0, build_finish(builder, moves));
  } else if (chance(builder, 20)) {
    turn->is_forced = true;
    turn->lemmas &= chance(builder, 70) ? (1U << builder->plan->lemma_count) - 1 : 0;
  }
}

static PlanTurn *build_turn(Builder *builder, const Sample *sample, int moves, Mask exits) {
  Plan *plan = builder->plan;
  PlanTurn *turn = plan_add_turn(plan, builder->scope);
  Unanswered left = {sample};
  for (int i = 0; i < sample->count; i++)
    left.replies[i] = toy_open_replies(builder->toy, sample->at[i]) & ~exits;
  while (left.replies[0] && !is_in_lemma(builder) && plan->lemma_count < PLAN_LEMMAS &&
         plan_has_room(plan) && chance(builder, builder->lemma_percent))
    build_lemma(builder, sample->at[0], moves);
  if (plan->lemma_count && chance(builder, 50)) leave_to_lemmas(builder, &left);
  bool folds = !exits && chance(builder, 60);
  while (all_unanswered(&left) && turn->case_count < PLAN_CASES - 2 && plan_has_room(plan) &&
         chance(builder, 80)) {
    PlanCase listing = choose_class(builder, &left, folds, moves);
    PlanCase *added = build_case(builder, &left, listing, folds, moves);
    turn->cases[turn->case_count++] = added;
  }
  close_turn(builder, turn, &left, moves);
  return turn;
}

static int draw_won_game(Toy *toy, Dice *dice) {
  for (;;) {
    toy_draw(toy, dice);
    int fewest = toy_fewest_moves(toy, toy->start, toy_horizon(toy));
    if (fewest > 1 && fewest < NO_WIN && dice_chance(dice, fewest == 2 ? 30 : 100) &&
        toy_find_symmetries(toy))
      return fewest;
  }
}

void plan_draw(Plan *plan, Toy *toy, Dice *dice) {
  int moves = draw_won_game(toy, dice);
  moves += dice_chance(dice, 85) ? dice_between(dice, 1, 2) : 0;
  if (moves > toy_horizon(toy)) moves = toy_horizon(toy);
  memset(plan, 0, offsetof(Plan, steps));
  plan->toy = toy;
  plan->block_levels = dice_below(dice, 5);
  Builder builder = {plan, toy, dice, ALL_LEMMAS};
  builder.lemma_percent = dice_chance(dice, 50) ? 35 : 0;
  builder.finish_percent = dice_chance(dice, 50) ? 20 : 2;
  builder.net_percent = dice_chance(dice, 50) ? 80 : 10;
  builder.choice_percent = dice_chance(dice, 40) ? 30 : 3;
  builder.narrow_percent = dice_chance(dice, 70) ? 80 : 0;
  builder.after_percent = dice_chance(dice, 30) ? 50 : 3;
  plan->root = build_step(&builder, &(Sample){{toy->start}, 1, 1}, moves);
}

/* Small random changes to a strategy. The file stays valid; it may or may not still win. */
#include "plan.h"

static int any_cell(const Plan *plan, Dice *dice) {
  return dice_below(dice, plan->toy->cells);
}

static bool has_reuse(const Plan *plan) {
  for (int i = 0; i < plan->case_count; i++)
    if (plan->cases[i].is_named) return true;
  return false;
}

static bool damage_step(Plan *plan, Dice *dice) {
  PlanStep *step = &plan->steps[dice_below(dice, plan->step_count)];
  if (step->kind == PLAY) step->move = any_cell(plan, dice);
  else if (step->kind == FINISH && step->moves) step->moves--;
  else if (step->option_count) step->kind = step->kind == EITHER ? ONE_OF : EITHER;
  else return false;
  return true;
}

static bool damage_case(Plan *plan, Dice *dice) {
  if (!plan->case_count) return false;
  PlanCase *listing = &plan->cases[dice_below(dice, plan->case_count)];
  if (!listing->at) return false;
  if (dice_chance(dice, 40)) listing->at &= ~mask_sample(dice, listing->at, 1);
  else if (dice_chance(dice, 50)) listing->at |= BIT(any_cell(plan, dice));
  else if (dice_chance(dice, 85)) listing->after ^= BIT(any_cell(plan, dice));
  else listing->is_reversed = !listing->is_reversed;
  return true;
}

static bool damage_turn(Plan *plan, Dice *dice) {
  if (!plan->turn_count) return false;
  PlanTurn *turn = &plan->turns[dice_below(dice, plan->turn_count)];
  bool drops = !has_reuse(plan) && dice_chance(dice, 70);
  if (drops && turn->otherwise && dice_chance(dice, 50)) {
    turn->otherwise = NULL;
    return true;
  }
  if (turn->case_count < (drops ? 1 : 2)) return false;
  int chosen = dice_below(dice, turn->case_count), last = turn->case_count - 1;
  PlanCase *moved = turn->cases[chosen];
  turn->cases[chosen] = turn->cases[last];
  turn->cases[last] = moved;
  turn->case_count -= drops;
  return true;
}

/* A case that fails, and that few games reach. */
static bool add_trap(Plan *plan, Dice *dice) {
  if (!plan->turn_count || !plan_has_room(plan)) return false;
  PlanTurn *turn = &plan->turns[dice_below(dice, plan->turn_count)];
  if (turn->case_count == PLAN_CASES || !(turn->case_count || turn->otherwise)) return false;
  PlanCase *trap =
      plan_add_case(plan, BIT(any_cell(plan, dice)), plan_add_step(plan, (PlanStep){FINISH}));
  if (dice_chance(dice, 50)) trap->after = BIT(any_cell(plan, dice));
  turn->cases[turn->case_count++] = turn->cases[0];
  turn->cases[0] = trap;
  return true;
}

static bool damage_lemma(Plan *plan, Dice *dice) {
  if (!plan->lemma_count) return false;
  PlanLemma *lemma = &plan->lemmas[dice_below(dice, plan->lemma_count)];
  Mask cell = BIT(any_cell(plan, dice));
  if (lemma->turn && dice_chance(dice, 40)) lemma->exits ^= cell;
  else lemma->open ^= cell & ~lemma->own;
  return true;
}

static void send_near_miss(PlanTurn *turn, int chosen, Dice *dice) {
  PlanCase *listing = turn->cases[chosen];
  Mask reply = mask_sample(dice, listing->near_misses & ~listing->at, 1);
  for (int i = 0; i < chosen; i++) turn->cases[i]->at &= ~reply;
  listing->at |= reply;
}

static bool add_near_miss(Plan *plan, Dice *dice) {
  PlanTurn *turn = NULL;
  int chosen = 0, seen = 0;
  for (PlanTurn *t = plan->turns; t < plan->turns + plan->turn_count; t++)
    for (int i = 0; i < t->case_count; i++)
      if (t->cases[i]->near_misses & ~t->cases[i]->at && dice_below(dice, ++seen) == 0)
        turn = t, chosen = i;
  if (turn) send_near_miss(turn, chosen, dice);
  return turn;
}

void plan_damage(Plan *plan, Dice *dice) {
  static bool (*const damages[])(Plan *, Dice *) = {damage_step, damage_case, damage_case,
                                                    damage_turn, add_trap,    damage_lemma};
  if (dice_chance(dice, 60) && add_near_miss(plan, dice)) return;
  int count = (int)(sizeof damages / sizeof *damages);
  for (int tries = 0; tries < 20; tries++)
    if (damages[dice_below(dice, count)](plan, dice)) return;
}

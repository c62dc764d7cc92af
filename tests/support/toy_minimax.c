/* Plain minimax: no zones, no symmetry, and only the short cuts that need no argument. */
#include "toy.h"

/* The cells that `own` lacks in those of its sets that it could finish in `moves` moves. */
static Mask within_reach(const Toy *toy, Mask own, Mask other, int moves) {
  Mask cells = 0;
  for (const Mask *set = toy->sets; set < toy->sets + toy->set_count; set++)
    if (!(*set & other) && mask_count(*set & ~own) <= moves) cells |= *set & ~own;
  return cells;
}

Mask toy_threats(const Toy *toy, Mask own, Mask other) {
  return within_reach(toy, own, other, 1);
}

Mask toy_open_replies(const Toy *toy, Position at) {
  Mask threats = toy_threats(toy, at.attacker, at.defender);
  return !threats ? toy_empty(toy, at) : mask_count(threats) == 1 ? threats : 0;
}

bool toy_defender_threatens(const Toy *toy, Position at) {
  return toy->is_strong && toy_threats(toy, at.defender, at.attacker);
}

static Memo *find_memo(Toy *toy, Position at) {
  Mask mixed = at.attacker * 0x9e3779b97f4a7c15 + at.defender * 0xbf58476d1ce4e5b9;
  uint64_t hash = (uint64_t)(mixed ^ mixed >> 64) * 0x94d049bb133111eb;
  Memo *memo = &toy->memos[(hash >> 40) % TOY_MEMOS];
  if (!memo->wins_within || memo->position.attacker != at.attacker ||
      memo->position.defender != at.defender)
    *memo = (Memo){at, 0, NO_WIN};
  return memo;
}

static bool search(Toy *toy, Position at, int moves) {
  if (toy_threats(toy, at.attacker, at.defender)) return true;
  Mask useful = within_reach(toy, at.attacker, at.defender, moves);
  if (!useful) return false;
  FOR_EACH_CELL (cell, moves == 2 ? useful : toy_empty(toy, at))
    if (toy_move_wins(toy, at, cell, moves)) return true;
  return false;
}

static bool wins(Toy *toy, Position at, int moves) {
  const Memo *known = find_memo(toy, at);
  if (moves <= known->loses_within) return false;
  if (moves >= known->wins_within) return true;
  bool is_won = search(toy, at, moves);
  Memo *memo = find_memo(toy, at);
  *(is_won ? &memo->wins_within : &memo->loses_within) = moves;
  return is_won;
}

bool toy_move_wins(Toy *toy, Position at, int cell, int moves) {
  at = after_move(at, cell);
  if (toy_is_over(toy, at)) return moves >= 1;
  if (moves < 2 || !toy_empty(toy, at) || toy_defender_threatens(toy, at)) return false;
  Mask open = toy_open_replies(toy, at);
  if (open && moves == 2) return false;
  FOR_EACH_CELL (reply, open)
    if (!wins(toy, after_reply(at, reply), moves - 1)) return false;
  return true;
}

Mask toy_winning_moves(Toy *toy, Position at, int moves) {
  Mask winning = 0;
  FOR_EACH_CELL (cell, toy_empty(toy, at))
    if (toy_move_wins(toy, at, cell, moves)) winning |= BIT(cell);
  return winning;
}

int toy_fewest_moves(Toy *toy, Position at, int most) {
  for (int moves = 1; moves <= most && 2 * moves - 1 <= mask_count(toy_empty(toy, at)); moves++)
    if (wins(toy, at, moves)) return moves;
  return NO_WIN;
}

#include "search/shield_store.h"

#include <assert.h>
#include <string.h>

static const Stake NO_STAKE;

ShieldStore *shield_store_new(Arena *arena, const MaskBoard *board, Permutations symmetries) {
  const Game *game = board->game;
  ShieldStore *store = NEW(arena, ShieldStore, 1);
  *store = (ShieldStore){arena, board, symmetries,
                         NEW(arena, int, symmetries.count * game->attack.count)};
  for (int i = 0; i < symmetries.count; i++)
    for (int set = 0; set < game->attack.count; set++)
      store->set_images[i * game->attack.count + set] =
          permute_set(game, symmetries.items[i], &game->attack, set);
  return store;
}

void shield_say(ShieldStore *store, int word) {
  assert(store->length < LONGEST_SHIELD_LINE);
  store->line[store->length++] = (int16_t)word;
}

static void say_cells(ShieldStore *store, int keyword, Mask cells) {
  shield_say(store, keyword);
  FOR_EACH_CELL (cell, cells) shield_say(store, cell);
}

void shield_say_child(ShieldStore *store, int keyword, const Shield *child) {
  shield_say(store, keyword);
  store->children[store->child_count++] = child;
}

const Shield *shield_end_line(ShieldStore *store, Mask zone, Stake stake, const SetMask *stops) {
  size_t stop_bytes = sizeof(Word) * (size_t)store->board->words,
         child_bytes = sizeof(const Shield *) * (size_t)store->child_count,
         line_bytes = sizeof *store->line * (size_t)store->length;
  Shield *shield =
      arena_allocate(store->arena, sizeof *shield + stop_bytes + child_bytes + line_bytes);
  shield->zone = zone;
  shield->stake = stake.firm ? arena_copy(store->arena, &stake, sizeof stake) : &NO_STAKE;
  shield->child_count = store->child_count;
  shield->length = store->length;
  char *bytes = memcpy(shield->stops, stops->bits, stop_bytes);
  memcpy(bytes + stop_bytes, (const void *)store->children, child_bytes);
  memcpy(bytes + stop_bytes + child_bytes, store->line, line_bytes);
  store->length = store->child_count = 0;
  return shield;
}

const Shield *shield_by_pairs(ShieldStore *store, const PairedCells *pairs, const Shield *rest,
                              const SetMask *sets) {
  const MaskBoard *board = store->board;
  int words = board->words;
  SetMask stops = *sets, missing = *sets;
  Mask zone = 0;
  if (rest) bits_subtract(missing.bits, rest->stops, words);
  shield_say(store, SHIELD_PAIRS);
  for (const uint8_t *pair = pairs->cells; pair < pairs->cells + pairs->count; pair += 2) {
    SetMask held = board->through[pair[0]];
    bits_keep(held.bits, board->through[pair[1]].bits, words);
    if (!bits_meet(held.bits, missing.bits, words)) continue;
    bits_unite(stops.bits, held.bits, words);
    zone |= mask_of(pair[0]) | mask_of(pair[1]);
    shield_say(store, pair[0]);
    shield_say(store, pair[1]);
  }
  if (!rest) return shield_end_line(store, zone, NO_STAKE, &stops);
  if (!zone) return store->length = 0, rest;
  bits_unite(stops.bits, rest->stops, words);
  shield_say_child(store, SHIELD_USE, rest);
  return shield_end_line(store, zone | rest->zone, *rest->stake, &stops);
}

static Mask answer_zone(Answer answer) {
  return answer.shield->zone | mask_of(answer.reply);
}

/* The cells that the answer may take the move for. */
static Mask stand_ins(Answer answer, const Survey *survey, int move) {
  if (answer.shield->stake->firm & mask_of(move)) return 0;
  return survey->companions[move] & ~answer_zone(answer);
}

Mask answer_leaves(Answer answer, const Survey *survey, Mask moves) {
  Mask zone = answer_zone(answer), left = moves & zone;
  FOR_EACH_CELL (move, left & ~answer.shield->stake->firm)
    if (survey->companions[move] & ~zone) left &= ~mask_of(move);
  return left;
}

/* Puts first a few answers that meet the moves, and returns how many. Each next one meets the most,
 * and of those it widens the zone least. */
static int choose_answers(const Survey *survey, Mask moves, Answer *answers, int count) {
  Mask leaves[MASK_CELLS + 1], zone = 0;
  for (int i = 0; i < count; i++) leaves[i] = answer_leaves(answers[i], survey, moves);
  int chosen = 0;
  for (; moves; chosen++) {
    assert(chosen < count);
    int best = chosen, least = INT32_MAX;
    for (int i = chosen; i < count; i++) {
      int cost =
          MASK_CELLS * mask_count(leaves[i] & moves) + mask_count(answer_zone(answers[i]) & ~zone);
      if (cost < least) least = cost, best = i;
    }
    Answer answer = answers[best];
    moves &= leaves[best];
    zone |= answer_zone(answer);
    answers[best] = answers[chosen];
    leaves[best] = leaves[chosen];
    answers[chosen] = answer;
  }
  return chosen;
}

/* A shield of answers in the making. */
typedef struct {
  Mask zone, open;
  Stake stake;
  SetMask stops;
} ShieldDraft;

static void add_answer(ShieldStore *store, ShieldDraft *draft, const Survey *survey,
                       Answer answer) {
  const MaskBoard *board = store->board;
  const Shield *shield = answer.shield;
  Word *stops = draft->stops.bits;
  int words = board->words;
  shield_say(store, SHIELD_ANSWER);
  shield_say(store, answer.reply);
  shield_say_child(store, SHIELD_USE, shield);
  EACH_WORD(stops[w] &= shield->stops[w] | board->through[answer.reply].bits[w]);
  draft->stake.own |= shield->stake->own & ~mask_of(answer.reply);
  draft->stake.firm |= shield->stake->firm;
  int length = store->length;
  FOR_EACH_CELL (move, draft->open) {
    Mask others = stand_ins(answer, survey, move);
    if (!others) continue;
    int other = mask_first(others & draft->zone ? others & draft->zone : others);
    if (store->length == length) shield_say(store, SHIELD_SWAP);
    shield_say(store, move);
    shield_say(store, other);
    draft->open &= ~mask_of(move);
    draft->zone |= mask_of(other);
    for (int i = 0; i < words; i++)
      stops[i] &= ~board->through[move].bits[i] | board->through[other].bits[i];
  }
}

static void add_threat(ShieldStore *store, ShieldDraft *draft, const Residual *position, int cell) {
  const Mask *set = store->board->defences;
  while ((*set & ~position->own) != mask_of(cell)) set++;
  say_cells(store, SHIELD_THREAT, mask_of(cell));
  say_cells(store, SHIELD_OWN, *set & position->own);
  draft->stake.own |= *set & position->own;
  draft->stake.firm |= *set;
}

/* Gives each live set two cells in the zone, so that no move completes it. */
static void add_guards(ShieldStore *store, ShieldDraft *draft, const Residual *position,
                       const Survey *survey) {
  const MaskBoard *board = store->board;
  Mask guards = 0;
  int words = board->words;
  FOR_EACH_BIT (set, position->live.bits, words)
    while (mask_count(board->sets[set] & (draft->zone | guards)) < 2) {
      Mask cells = board->sets[set] & position->free & ~draft->zone & ~guards;
      int best = mask_first(cells);
      FOR_EACH_CELL (cell, cells)
        if (survey->weights[cell] > survey->weights[best]) best = cell;
      guards |= mask_of(best);
    }
  if (guards) say_cells(store, SHIELD_GUARD, guards);
  draft->zone |= guards;
  SetMask once = {0}, twice = {0};
  FOR_EACH_CELL (cell, draft->zone) {
    const Word *sets = board->through[cell].bits;
    EACH_WORD(twice.bits[w] |= once.bits[w] & sets[w]; once.bits[w] |= sets[w]);
  }
  bits_keep(draft->stops.bits, twice.bits, words);
}

const Shield *shield_by_answers(ShieldStore *store, const Residual *position, const Survey *survey,
                                Answer *answers, int count) {
  ShieldDraft draft = {.open = ~(Mask)0};
  memset(&draft.stops, UINT8_MAX, sizeof draft.stops);
  Mask threats = survey->own_threats;
  while (mask_count(threats) > 2) threats &= threats - 1;
  FOR_EACH_CELL (cell, threats) draft.open &= mask_of(cell);
  draft.zone = threats;
  count = choose_answers(survey, draft.open & position->free, answers, count);
  for (int i = 0; i < count; i++) {
    draft.zone |= answer_zone(answers[i]);
    draft.open &= answer_zone(answers[i]);
  }
  for (int i = 0; i < count; i++) add_answer(store, &draft, survey, answers[i]);
  FOR_EACH_CELL (cell, threats) add_threat(store, &draft, position, cell);
  if (threats) add_guards(store, &draft, position, survey);
  assert(!(draft.open & ~position->own));
  draft.stake.own |= draft.open;
  draft.stake.firm |= draft.open;
  /* A live set that is missing so far holds a smaller one, and the kernel sees that. */
  bits_unite(draft.stops.bits, position->live.bits, store->board->words);
  return shield_end_line(store, draft.zone, draft.stake, &draft.stops);
}

const Shield *shield_image(ShieldStore *store, const Shield *shield, int symmetry) {
  Permutation map = store->symmetries.items[symmetry];
  const int *set_images = store->set_images + symmetry * store->board->game->attack.count;
  SetMask stops = {0};
  FOR_EACH_BIT (set, shield->stops, store->board->words) bits_add(stops.bits, set_images[set]);
  shield_say_child(store, SHIELD_IMAGE, shield);
  shield_say(store, SHIELD_BY);
  shield_say(store, symmetry);
  Stake stake = {mask_image(map, shield->stake->own), mask_image(map, shield->stake->firm)};
  return shield_end_line(store, mask_image(map, shield->zone), stake, &stops);
}

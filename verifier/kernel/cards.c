/* Computes each card from its line, and checks where one is used. docs/certificates.md states each
 * rule and why it is sound. */
#include "internal.h"

#include <string.h>

/* No set is this large, so every greater need means the same: the set must be blocked. */
enum { MAX_NEED = MAX_SET_SIZE + 1 };

enum { PLAY_CARD, WIN_CARD, IMAGE_CARD, MOVE_CARD };

typedef struct {
  bool mirrors;
  int rotations;
  Coordinates shift;
} GridMotion;

static void check_own(Kernel *kernel, const CheckedCard *card, const uint64_t *attacker) {
  FOR_EACH_BIT (cell, kernel, card->own)
    if (!has(attacker, cell))
      kernel_stop(kernel, KERNEL_REJECTED,
                  "the applied card needs an attacker's stone on cell %d: "
                  "some card leaves a reply there unanswered, or counts on a stone never played",
                  cell);
}

static void check_zone(Kernel *kernel, const CheckedCard *card, const uint64_t *defender) {
  FOR_EACH_BIT (cell, kernel, card->zone)
    if (has(defender, cell))
      kernel_stop(kernel, KERNEL_REJECTED,
                  "the applied card needs cell %d, which is the defender's", cell);
}

/* The set's cells that are neither the defender's nor assumed, less its need. */
static int spare_cells(const Kernel *kernel, const CheckedCard *card, int set,
                       const uint64_t *defender) {
  const uint64_t *cells = kernel->sets[DEFENDER]->cells[set];
  int lacking = 0;
  for (int i = 0; i < kernel->bitset_words; i++)
    lacking += __builtin_popcountll(cells[i] & ~defender[i] & ~card->assumed[i]);
  return lacking - card->need[set];
}

static void check_needs(Kernel *kernel, const CheckedCard *card, const uint64_t *attacker,
                        const uint64_t *defender) {
  for (int set = 0; set < kernel->sets[DEFENDER]->count; set++) {
    if (meets(kernel, kernel->sets[DEFENDER]->cells[set], attacker)) continue;
    if (spare_cells(kernel, card, set, defender) < 0)
      kernel_stop(kernel, KERNEL_REJECTED,
                  "the cards do not stop the defender from completing a set");
  }
}

void kernel_check_applies(Kernel *kernel, const CheckedCard *card, const uint64_t *attacker,
                          const uint64_t *defender) {
  check_own(kernel, card, attacker);
  check_zone(kernel, card, defender);
  check_needs(kernel, card, attacker, defender);
}

void kernel_drop_answered(const Kernel *kernel, const CheckedCard *card, const uint64_t *attacker,
                          const uint64_t *defender, uint64_t *replies) {
  for (int i = 0; i < kernel->bitset_words; i++)
    if ((card->own[i] & ~attacker[i]) || (card->zone[i] & defender[i])) return;
  uint64_t in_tight_set[MAX_WORDS] = {0};
  for (int set = 0; set < kernel->sets[DEFENDER]->count; set++) {
    const uint64_t *cells = kernel->sets[DEFENDER]->cells[set];
    if (meets(kernel, cells, attacker)) continue;
    int spare = spare_cells(kernel, card, set, defender);
    if (spare < 0) return;
    if (!spare) unite(kernel, in_tight_set, cells);
  }
  for (int i = 0; i < kernel->bitset_words; i++)
    replies[i] &= card->zone[i] | (in_tight_set[i] & ~card->assumed[i]);
}

static void check_height(Kernel *kernel, const CheckedCard *card, int moves) {
  if (card->height > moves)
    kernel_stop(kernel, KERNEL_REJECTED, "the cards need %d moves, but the attacker has %d left",
                card->height, moves);
}

static void check_unrestricted(Kernel *kernel, int step) {
  if (is_restricted_step(kernel, step))
    kernel_stop(kernel, KERNEL_REJECTED, "a card cannot play a first step that `first` restricts");
}

static void check_alternation(Kernel *kernel, int step, int counted_steps) {
  for (int mover = ATTACKER; step < counted_steps; step++, mover = !mover)
    if (kernel->mover[step] != mover)
      kernel_stop(kernel, KERNEL_REJECTED,
                  "cards need the players to alternate, the attacker first");
}

/* The steps left spell ADA...A, or there are none. */
static void check_steps_left(Kernel *kernel, const CheckedCard *card, int steps_left) {
  int attacker_steps = (steps_left + 1) / 2;
  if (card->height > attacker_steps)
    kernel_stop(kernel, KERNEL_REJECTED, "the cards need %d moves, but the game ends after %d",
                card->height, attacker_steps);
}

void kernel_check_in_time(Kernel *kernel, const CheckedCard *card, int step, int counted_steps,
                          int moves) {
  check_height(kernel, card, moves);
  check_unrestricted(kernel, step);
  check_alternation(kernel, step, counted_steps);
  check_steps_left(kernel, card, counted_steps - step);
}

static void read_card_number(Kernel *kernel) {
  if (kernel_read_number(kernel) != kernel->card_count)
    kernel_stop(kernel, KERNEL_REJECTED, "this card should have the number %d", kernel->card_count);
}

static const CheckedCard *read_earlier_card(Kernel *kernel) {
  return &kernel->cards[kernel_read_index(kernel, kernel->card_count, "earlier card")];
}

static void read_fresh_cells(Kernel *kernel, uint64_t *cells, uint64_t *used) {
  do add(cells, kernel_read_fresh_cell(kernel, used));
  while (kernel_is_at_number(kernel));
}

static void win_card(Kernel *kernel, CheckedCard *card) {
  uint64_t cells[MAX_WORDS] = {0};
  add(card->zone, kernel_read_fresh_cell(kernel, cells));
  if (kernel_accept(kernel, "own")) read_fresh_cells(kernel, card->own, cells);
  if (kernel_find_set(kernel, kernel->sets[ATTACKER], cells) < 0)
    kernel_stop(kernel, KERNEL_REJECTED, "these cells are not a set");
  card->height = 1;
  memset(card->need, 1, (size_t)kernel->sets[DEFENDER]->count);
}

/* The child answers the replies from `replies` on. */
static void add_child(PlayLine *play, const CheckedCard *child, const int *replies) {
  play->children[play->child_count++] =
      (ChildCard){child, replies, play->replies + play->reply_count};
}

static void read_listed_replies(Kernel *kernel, PlayLine *play, uint64_t *used) {
  const int *replies = play->replies + play->reply_count;
  do play->replies[play->reply_count++] = kernel_read_fresh_cell(kernel, used);
  while (kernel_is_at_number(kernel));
  kernel_expect(kernel, "use");
  const CheckedCard *child = read_earlier_card(kernel);
  for (const int *reply = replies; reply < play->replies + play->reply_count; reply++)
    if (has(child->zone, *reply))
      kernel_stop(kernel, KERNEL_REJECTED, "a reply lies in the zone of the card that answers it");
  add_child(play, child, replies);
}

static void read_other_replies(Kernel *kernel, PlayLine *play, const uint64_t *used,
                               uint64_t *unanswered) {
  const int *replies = play->replies + play->reply_count;
  const CheckedCard *child = read_earlier_card(kernel);
  for (int cell = 0; cell < kernel->cell_count; cell++) {
    if (has(used, cell)) continue;
    if (has(child->zone, cell)) add(unanswered, cell);
    else play->replies[play->reply_count++] = cell;
  }
  add_child(play, child, replies);
}

static void play_zone(Kernel *kernel, CheckedCard *card, const PlayLine *play) {
  add(card->zone, play->move);
  for (int i = 0; i < play->child_count; i++)
    unite(kernel, card->zone, play->children[i].card->zone);
  if (meets(kernel, card->zone, card->assumed))
    kernel_stop(kernel, KERNEL_REJECTED, "an assumed stone lies in the card's zone");
}

static void play_own(const Kernel *kernel, CheckedCard *card, const PlayLine *play,
                     const uint64_t *unanswered) {
  unite(kernel, card->own, unanswered);
  for (int i = 0; i < play->child_count; i++) unite(kernel, card->own, play->children[i].card->own);
  drop(card->own, play->move);
}

static void play_height(CheckedCard *card, const PlayLine *play) {
  for (int i = 0; i < play->child_count; i++) {
    int height = play->children[i].card->height + 1;
    if (height > card->height) card->height = height;
  }
}

/* Sets kernel->need to the first two terms: the child's need, and the cells only it assumes. */
static void count_assumed_cells(Kernel *kernel, const CheckedCard *card, const CheckedCard *child) {
  const WinningSets *sets = kernel->sets[DEFENDER];
  memcpy(kernel->need, child->need, (size_t)sets->count);
  FOR_EACH_BIT (cell, kernel, child->assumed) {
    if (has(card->assumed, cell)) continue;
    for (const int *set = sets->through[cell]; *set >= 0; set++)
      if (kernel->need[*set] < MAX_NEED) kernel->need[*set]++;
  }
}

/* Sets kernel->holds_reply to the third term. */
static void find_sets_with_reply(Kernel *kernel, const ChildCard *child) {
  const WinningSets *sets = kernel->sets[DEFENDER];
  memset(kernel->holds_reply, 0, (size_t)sets->count);
  for (const int *reply = child->replies; reply < child->replies_end; reply++) {
    if (has(child->card->assumed, *reply)) continue;
    for (const int *set = sets->through[*reply]; *set >= 0; set++) kernel->holds_reply[*set] = 1;
  }
}

static void play_needs(Kernel *kernel, CheckedCard *card, const PlayLine *play) {
  int set_count = kernel->sets[DEFENDER]->count;
  uint8_t *greatest = card->need;
  for (int i = 0; i < play->child_count; i++) {
    count_assumed_cells(kernel, card, play->children[i].card);
    find_sets_with_reply(kernel, &play->children[i]);
    for (int set = 0; set < set_count; set++) {
      uint8_t need = kernel->need[set];
      need = (uint8_t)(need + (kernel->holds_reply[set] & (need < MAX_NEED)));
      greatest[set] = need > greatest[set] ? need : greatest[set];
    }
  }
  for (const int *set = kernel->sets[DEFENDER]->through[play->move]; *set >= 0; set++)
    card->need[*set] = 0;
}

static void play_card(Kernel *kernel, CheckedCard *card) {
  PlayLine *play = &kernel->play;
  uint64_t used[MAX_WORDS] = {0}, unanswered[MAX_WORDS] = {0};
  play->child_count = play->reply_count = 0;
  play->move = kernel_read_fresh_cell(kernel, used);
  if (kernel_accept(kernel, "assume")) read_fresh_cells(kernel, card->assumed, used);
  while (kernel_accept(kernel, "on")) read_listed_replies(kernel, play, used);
  kernel_expect(kernel, "else");
  read_other_replies(kernel, play, used, unanswered);
  play_zone(kernel, card, play);
  play_own(kernel, card, play, unanswered);
  play_height(card, play);
  play_needs(kernel, card, play);
}

static void image_card(Kernel *kernel, CheckedCard *card) {
  const CheckedCard *source = read_earlier_card(kernel);
  kernel_expect(kernel, "by");
  const Symmetry *symmetry = kernel_read_symmetry_number(kernel);
  kernel_map_cells(kernel, card->own, source->own, symmetry->cell_image);
  kernel_map_cells(kernel, card->zone, source->zone, symmetry->cell_image);
  kernel_map_cells(kernel, card->assumed, source->assumed, symmetry->cell_image);
  for (int set = 0; set < kernel->sets[DEFENDER]->count; set++)
    card->need[symmetry->defender_set_image[set]] = source->need[set];
  card->height = source->height;
}

static void check_cards_may_move(Kernel *kernel) {
  if (kernel->is_strong || kernel->grid == NO_GRID || kernel->torus.x)
    kernel_stop(kernel, KERNEL_REJECTED,
                "a card moves only under weak rules, on a grid with no torus");
}

static GridMotion peek_motion(Kernel *kernel) {
  bool mirrors = kernel_read_index(kernel, 2, "mirror");
  int rotations = kernel_read_index(kernel, kernel_rotation_count(kernel), "turn");
  Coordinates shift = kernel_peek_coordinates(kernel);
  kernel_check_shift(kernel, shift);
  return (GridMotion){mirrors, rotations, shift};
}

static void move_cells(Kernel *kernel, uint64_t *image, const uint64_t *cells, GridMotion motion) {
  FOR_EACH_BIT (cell, kernel, cells) {
    Coordinates point =
        kernel_orient(kernel, kernel->point_of[cell], motion.mirrors, motion.rotations);
    int target = kernel_find_cell(kernel, (CellName){.point = plus(point, motion.shift)});
    if (target < 0) kernel_stop(kernel, KERNEL_REJECTED, "cell %d is moved off the board", cell);
    add(image, target);
  }
}

static void move_card(Kernel *kernel, CheckedCard *card) {
  const CheckedCard *source = read_earlier_card(kernel);
  kernel_expect(kernel, "by");
  check_cards_may_move(kernel);
  GridMotion motion = peek_motion(kernel);
  move_cells(kernel, card->own, source->own, motion);
  move_cells(kernel, card->zone, source->zone, motion);
  card->height = source->height;
  kernel_next_word(kernel);
}

static void check_zone_in_arena(Kernel *kernel, const CheckedCard *card) {
  int ghost = next_cell(kernel, card->zone, kernel->named_cells);
  if (ghost >= 0)
    kernel_stop(kernel, KERNEL_REJECTED, "the card's zone holds cell %d, which is a ghost", ghost);
}

/* Its sets are empty, and its height and needs are 0. */
static CheckedCard new_card(Kernel *kernel) {
  size_t words = (size_t)kernel->bitset_words, needs = (size_t)kernel->sets[DEFENDER]->count;
  uint64_t *own = kernel_allocate(kernel, 3 * words * sizeof *own + needs);
  uint64_t *zone = own + words, *assumed = zone + words;
  return (CheckedCard){
      .own = own, .zone = zone, .assumed = assumed, .need = (uint8_t *)(assumed + words)};
}

void kernel_read_card(Kernel *kernel) {
  read_card_number(kernel);
  CheckedCard card = new_card(kernel);
  int kind = kernel_choose(kernel, "play, win, image or move",
                           (const char *[]){"play", "win", "image", "move", NULL});
  if (kind == PLAY_CARD) play_card(kernel, &card);
  else if (kind == WIN_CARD) win_card(kernel, &card);
  else if (kind == IMAGE_CARD) image_card(kernel, &card);
  else move_card(kernel, &card);
  check_zone_in_arena(kernel, &card);
  kernel->cards = kernel_grow(kernel, kernel->cards, kernel->card_count, sizeof card);
  kernel->cards[kernel->card_count++] = card;
  kernel->result.cards++;
  kernel_end_line(kernel);
}

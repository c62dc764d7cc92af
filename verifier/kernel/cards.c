/* Checks a proof by cards. docs/certificates.md states each rule and why it is sound. */
#include "internal.h"

#include <string.h>

/* No set is this large, so every greater need means the same: the set must be blocked. */
enum { NEED_CAP = 255 };

typedef struct {
  int height;
  uint64_t *own, *zone, *assumed;
  uint8_t *need;
} Card;

typedef struct {
  int *cell, *set; /* the images */
} Symmetry;

typedef struct {
  Kernel *k;
  Card *cards;
  Symmetry *symmetries;
  int card_count, symmetry_count;
  int *through[MAX_CELLS]; /* the defender's sets that hold each cell, ended by -1 */
  uint8_t need[MAX_SETS], replied[MAX_SETS];
} Proof;

#define FOR_EACH_BIT(cell, k, cells)                                                               \
  for (int cell = next_cell(k, cells, 0); (cell) >= 0; (cell) = next_cell(k, cells, (cell) + 1))

static void index_sets(Proof *proof) {
  Kernel *k = proof->k;
  int count[MAX_CELLS] = {0};
  for (int s = 0; s < k->defender_sets; s++)
    FOR_EACH_BIT (cell, k, k->set[s]) count[cell]++;
  for (int cell = 0; cell < k->cells; cell++) {
    proof->through[cell] = kernel_allocate(k, ((size_t)count[cell] + 1) * sizeof(int));
    proof->through[cell][count[cell]] = -1;
  }
  for (int s = 0; s < k->defender_sets; s++)
    FOR_EACH_BIT (cell, k, k->set[s]) proof->through[cell][--count[cell]] = s;
}

/* Makes room for one more item in an array that doubles whenever its count is a power of two. */
static void *grow(Kernel *k, void *items, int count, size_t size) {
  if (count & (count - 1)) return items;
  void *larger = kernel_allocate(k, (2 * (size_t)count + 1) * size);
  return count ? memcpy(larger, items, (size_t)count * size) : larger;
}

static int read_index(Kernel *k, int count, const char *what) {
  int index = kernel_number_at(k, k->word, k->word + k->length);
  if (index >= count) kernel_stop(k, KERNEL_REJECTED, "there is no %s %d", what, index);
  kernel_next_word(k);
  return index;
}

/* Reads a cell that is not yet in `used`, and adds it. */
static int read_fresh_cell(Kernel *k, uint64_t *used) {
  int cell = read_index(k, k->cells, "cell");
  if (has(used, cell)) kernel_stop(k, KERNEL_REJECTED, "cell %d stands twice on this line", cell);
  add(used, cell);
  return cell;
}

static void read_fresh_cells(Kernel *k, uint64_t *cells, uint64_t *used) {
  do add(cells, read_fresh_cell(k, used));
  while (kernel_at_number(k));
}

static const Card *read_earlier_card(Proof *proof) {
  return &proof->cards[read_index(proof->k, proof->card_count, "earlier card")];
}

static void map_cells(const Kernel *k, uint64_t *image, const uint64_t *cells, const int *map) {
  FOR_EACH_BIT (cell, k, cells) add(image, map[cell]);
}

static void read_symmetry(Proof *proof) {
  Kernel *k = proof->k;
  int *cell = kernel_allocate(k, (size_t)(k->cells + k->sets) * sizeof(int)), count = 0;
  int *set = cell + k->cells;
  uint64_t used[MAX_WORDS] = {0};
  do {
    int image = read_fresh_cell(k, used); /* fresh, so there are at most k->cells */
    cell[count++] = image;
  } while (k->length);
  if (count < k->cells) kernel_stop(k, KERNEL_REJECTED, "the symmetry leaves out a cell");
  for (int s = 0; s < k->sets; s++) {
    uint64_t image[MAX_WORDS] = {0};
    map_cells(k, image, k->set[s], cell);
    set[s] = kernel_find_set(k, image);
    if (set[s] < 0) kernel_stop(k, KERNEL_REJECTED, "the symmetry does not keep the sets");
  }
  proof->symmetries = grow(k, proof->symmetries, proof->symmetry_count, sizeof(Symmetry));
  proof->symmetries[proof->symmetry_count++] = (Symmetry){cell, set};
}

static void read_win(Kernel *k, Card *card) {
  uint64_t set[MAX_WORDS] = {0};
  add(card->zone, read_fresh_cell(k, set));
  if (kernel_accept(k, "own")) read_fresh_cells(k, card->own, set);
  if (kernel_find_set(k, set) < 0) kernel_stop(k, KERNEL_REJECTED, "these cells are not a set");
  card->height = 1;
  memset(card->need, 1, (size_t)k->defender_sets);
}

static void read_image(Proof *proof, Card *card) {
  Kernel *k = proof->k;
  const Card *source = read_earlier_card(proof);
  kernel_expect(k, "by");
  const Symmetry *symmetry = &proof->symmetries[read_index(k, proof->symmetry_count, "symmetry")];
  map_cells(k, card->own, source->own, symmetry->cell);
  map_cells(k, card->zone, source->zone, symmetry->cell);
  map_cells(k, card->assumed, source->assumed, symmetry->cell);
  for (int s = 0; s < k->defender_sets; s++) card->need[symmetry->set[s]] = source->need[s];
  card->height = source->height;
}

static void add_child(Proof *proof, Card *card, const Card *child, const uint64_t *replies) {
  Kernel *k = proof->k;
  int sets = k->defender_sets;
  for (int w = 0; w < k->words; w++) {
    if (replies[w] & child->zone[w])
      kernel_stop(k, KERNEL_REJECTED, "a reply lies in the zone of the card that answers it");
    card->own[w] |= child->own[w];
    card->zone[w] |= child->zone[w];
  }
  if (card->height <= child->height) card->height = child->height + 1;

  memcpy(proof->need, child->need, (size_t)sets);
  FOR_EACH_BIT (cell, k, child->assumed)
    if (!has(card->assumed, cell))
      for (const int *s = proof->through[cell]; *s >= 0; s++)
        if (proof->need[*s] < NEED_CAP) proof->need[*s]++;
  memset(proof->replied, 0, (size_t)sets);
  FOR_EACH_BIT (cell, k, replies)
    if (!has(child->assumed, cell))
      for (const int *s = proof->through[cell]; *s >= 0; s++) proof->replied[*s] = 1;
  uint8_t *most = card->need;
  for (int s = 0; s < sets; s++) {
    uint8_t need = (uint8_t)(proof->need[s] + (proof->replied[s] & (proof->need[s] < NEED_CAP)));
    most[s] = need > most[s] ? need : most[s];
  }
}

static void read_play(Proof *proof, Card *card) {
  Kernel *k = proof->k;
  uint64_t used[MAX_WORDS] = {0}, rest[MAX_WORDS] = {0};
  int move = read_fresh_cell(k, used);
  if (kernel_accept(k, "assume")) read_fresh_cells(k, card->assumed, used);
  while (kernel_accept(k, "on")) {
    uint64_t replies[MAX_WORDS] = {0};
    read_fresh_cells(k, replies, used);
    kernel_expect(k, "use");
    add_child(proof, card, read_earlier_card(proof), replies);
  }
  kernel_expect(k, "else");
  const Card *last = read_earlier_card(proof);
  /* Every other cell is answered by the last child, or else must be the attacker's. */
  for (int cell = 0; cell < k->cells; cell++)
    if (!has(used, cell)) add(has(last->zone, cell) ? card->own : rest, cell);
  add_child(proof, card, last, rest);

  card->own[move / 64] &= ~((uint64_t)1 << move % 64);
  add(card->zone, move);
  for (const int *s = proof->through[move]; *s >= 0; s++) card->need[*s] = 0;
  for (int w = 0; w < k->words; w++)
    if (card->zone[w] & card->assumed[w])
      kernel_stop(k, KERNEL_REJECTED, "an assumed stone lies in the card's zone");
}

static void read_card(Proof *proof) {
  Kernel *k = proof->k;
  if (kernel_read_number(k) != proof->card_count)
    kernel_stop(k, KERNEL_REJECTED, "this card should have the number %d", proof->card_count);
  size_t words = (size_t)k->words;
  uint64_t *space = kernel_allocate(k, 3 * words * 8 + (size_t)k->defender_sets);
  Card card = {0, space, space + words, space + 2 * words, (uint8_t *)(space + 3 * words)};
  int kind = kernel_choose(k, "play, win or image", (const char *[]){"play", "win", "image", NULL});
  if (kind == 0) read_play(proof, &card);
  else if (kind == 1) read_win(k, &card);
  else read_image(proof, &card);
  proof->cards = grow(k, proof->cards, proof->card_count, sizeof card);
  proof->cards[proof->card_count++] = card;
}

static void check_root(Kernel *k, const Card *root) {
  FOR_EACH_BIT (cell, k, root->own)
    if (!has(k->attacker, cell))
      kernel_stop(k, KERNEL_REJECTED,
                  "the last card needs an attacker's stone on cell %d: "
                  "some card leaves a reply there unanswered, or counts on a stone never played",
                  cell);
  FOR_EACH_BIT (cell, k, root->zone)
    if (has(k->defender, cell))
      kernel_stop(k, KERNEL_REJECTED, "the last card needs cell %d, which is the defender's", cell);
  for (int s = 0; s < k->defender_sets; s++) {
    bool blocked = false;
    int lacking = 0;
    FOR_EACH_BIT (cell, k, k->set[s]) {
      if (has(k->attacker, cell)) blocked = true;
      if (!has(k->defender, cell) && !has(root->assumed, cell)) lacking++;
    }
    if (!blocked && lacking < root->need[s])
      kernel_stop(k, KERNEL_REJECTED, "the cards do not stop the defender from completing a set");
  }
  if (root->height > k->result.moves)
    kernel_stop(k, KERNEL_REJECTED, "the cards need %d moves, but the claim is %d", root->height,
                k->result.moves);
}

void kernel_check_cards(Kernel *k) {
  Proof *proof = kernel_allocate(k, sizeof *proof);
  proof->k = k;
  index_sets(proof);
  for (; kernel_accept(k, "symmetry"); kernel_end_line(k)) read_symmetry(proof);
  do {
    read_card(proof);
    kernel_end_line(k);
  } while (kernel_at_number(k));
  kernel_expect(k, "end");
  check_root(k, &proof->cards[proof->card_count - 1]);
  k->result.cards = proof->card_count;
}

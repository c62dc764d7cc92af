/* Writes Snaky cards as a certificate. The card text leaves it to its reader to find the child for
 * each reply; a certificate names it, so this works out the zones. */
#include "certificate/snaky_cards.h"

#include "base/bits.h"

typedef struct {
  const SnakyProof *proof;
  Text text;
  int cells, words;
  Word *zones; /* as the card text has them: with the attacker's own stones */
} Writer;

static Word *zone_of(const Writer *writer, int index) {
  return writer->zones + (size_t)index * (size_t)writer->words;
}

static int cell_at(const SnakyProof *proof, Point point) {
  return (point.y - proof->origin.y) * proof->side + point.x - proof->origin.x;
}

static Point point_of(const SnakyProof *proof, int cell) {
  return (Point){proof->origin.x + cell % proof->side, proof->origin.y + cell / proof->side};
}

static void add_word(Writer *writer, const char *before, int number) {
  text_add(&writer->text, before);
  text_add_number(&writer->text, number);
}

static void write_win(Writer *writer, const SnakyCard *card, Word *zone) {
  int move = cell_at(writer->proof, card->move);
  add_word(writer, " win ", move);
  text_add(&writer->text, " own");
  for (int i = 0; i < SNAKY_CELLS; i++) {
    int cell = cell_at(writer->proof, writer->proof->cards[i].move);
    bits_add(zone, cell);
    if (cell != move) add_word(writer, " ", cell);
  }
}

static void write_move(Writer *writer, const SnakyCard *card, Word *zone) {
  const SnakyProof *proof = writer->proof;
  Motion motion = card->motion;
  FOR_EACH_BIT (cell, zone_of(writer, card->children[0]), writer->words)
    bits_add(zone, cell_at(proof, motion_apply(motion, point_of(proof, cell))));
  /* A certificate mirrors first and then turns; `turned` is where the turns send (1, 0). */
  bool is_mirror = motion_is_mirror(motion);
  Point turned = is_mirror ? (Point){motion.xy, motion.yy} : (Point){motion.xx, motion.yx};
  int turns = turned.x ? 1 - turned.x : 2 - turned.y;
  Point corner = motion_apply(motion, proof->origin);
  text_format(&writer->text, " move %d by %d %d %d,%d", card->children[0], is_mirror, turns,
              corner.x - proof->origin.x, corner.y - proof->origin.y);
}

/* A child that no reply needs still counts in the card text, so it takes any reply that it can. */
static void add_spare_reply(const Writer *writer, Word *replies, const Word *zone,
                            const Word *taken) {
  for (int cell = 0; cell < writer->cells; cell++) {
    if (bits_has(zone, cell) || bits_has(taken, cell)) continue;
    bits_add(replies, cell);
    return;
  }
}

/* The last child answers all that it can. Each reply in its zone goes to the first other child
 * whose zone misses it, which leaves the cells of every zone for the attacker to own. */
static void write_play(Writer *writer, const SnakyCard *card, Word *zone) {
  int words = writer->words, move = cell_at(writer->proof, card->move);
  int last = card->children[card->child_count - 1];
  Cells taken = {0};
  bits_add(taken, move);
  bits_copy(zone, zone_of(writer, last), words);
  bits_add(zone, move);
  add_word(writer, " play ", move);
  for (int i = 0; i < card->child_count - 1; i++) {
    const Word *child_zone = zone_of(writer, card->children[i]);
    bits_unite(zone, child_zone, words);
    Cells replies = {0};
    bits_copy(replies, zone_of(writer, last), words);
    bits_subtract(replies, child_zone, words);
    bits_subtract(replies, taken, words);
    if (!bits_any(replies, words)) add_spare_reply(writer, replies, child_zone, taken);
    if (!bits_any(replies, words)) continue;
    bits_unite(taken, replies, words);
    text_add(&writer->text, " on");
    FOR_EACH_BIT (cell, replies, words) add_word(writer, " ", cell);
    add_word(writer, " use ", card->children[i]);
  }
  add_word(writer, " else ", last);
}

static void write_statement(Writer *writer) {
  const SnakyProof *proof = writer->proof;
  Text *text = &writer->text;
  text_add(text, "achieve-certificate 1\nrules weak\nturns alternate\ngrid square\n");
  text_format(text, "board square %d %d\ngoal", proof->side, proof->side);
  for (int i = 0; i < SNAKY_CELLS; i++)
    text_format(text, " %d,%d", proof->cards[i].move.x, proof->cards[i].move.y);
  text_format(text, "\nclaim win-within %d\nproof cards\n", proof->cards[proof->count - 1].height);
}

SnakyCertificate snaky_write(Job *job, const SnakyProof *proof) {
  int cells = proof->side * proof->side, words = (cells + 63) / 64;
  Word *zones = NEW(job, Word, (size_t)proof->count * (size_t)words);
  Writer writer = {proof, text_new(job), cells, words, zones};
  write_statement(&writer);
  int first_card_line = 1;
  for (const char *at = writer.text.data; *at; at++) first_card_line += *at == '\n';
  for (int i = 0; i < proof->count; i++) {
    const SnakyCard *card = &proof->cards[i];
    text_add_number(&writer.text, i);
    if (card->kind == SNAKY_BASE) write_win(&writer, card, zone_of(&writer, i));
    else if (card->kind == SNAKY_MOVED) write_move(&writer, card, zone_of(&writer, i));
    else write_play(&writer, card, zone_of(&writer, i));
    text_add(&writer.text, "\n");
  }
  text_add(&writer.text, "end\n");
  return (SnakyCertificate){writer.text, first_card_line};
}

#include "certificate/write.h"

typedef struct {
  const Game *game;
  Text symmetries, cards;
  int *line_of; /* each card's number in the file, plus one */
  int card_count, symmetry_count;
  Table symmetry_numbers;
} Writer;

static void write_number(Text *text, const char *before, int number) {
  text_add(text, before);
  text_add_number(text, number);
}

static void write_cells(Writer *writer, const char *keyword, const Word *cells) {
  if (bits_any(cells, writer->game->words)) text_add(&writer->cards, keyword);
  FOR_EACH_BIT (cell, cells, writer->game->words) write_number(&writer->cards, " ", cell);
}

static int symmetry_number(Writer *writer, Permutation symmetry) {
  int **number = (int **)table_place(&writer->symmetry_numbers, &symmetry, sizeof symmetry);
  if (*number) return **number;
  *number = job_copy(writer->game->job, &writer->symmetry_count, sizeof(int));
  text_add(&writer->symmetries, "symmetry");
  for (int cell = 0; cell < writer->game->cells; cell++)
    write_number(&writer->symmetries, " ", symmetry[cell]);
  text_add(&writer->symmetries, "\n");
  return writer->symmetry_count++;
}

static void write_card(Writer *writer, const Card *card) {
  if (writer->line_of[card->number]) return;
  for (int i = 0; i < card->branch_count; i++) write_card(writer, card->branches[i].card);
  const Game *game = writer->game;
  Text *text = &writer->cards;
  write_number(text, "", writer->card_count++);
  writer->line_of[card->number] = writer->card_count;
  if (card->kind == CARD_WIN) {
    Cells own;
    bits_copy(own, family_set(&game->attack, card->set, game->words), game->words);
    bits_remove(own, card->move);
    write_number(text, " win ", card->move);
    write_cells(writer, " own", own);
  } else if (card->kind == CARD_IMAGE) {
    write_number(text, " image ", writer->line_of[card->branches->card->number] - 1);
    write_number(text, " by ", symmetry_number(writer, card->symmetry));
  } else {
    write_number(text, " play ", card->move);
    write_cells(writer, " assume", card->assumed);
    for (const Branch *b = card->branches; b < card->branches + card->branch_count; b++) {
      if (b->replies) write_cells(writer, " on", b->replies);
      write_number(text, b->replies ? " use " : " else ", writer->line_of[b->card->number] - 1);
    }
  }
  text_add(text, "\n");
}

Text certificate_write(const Deck *deck, const Card *root, int moves) {
  const Game *game = deck->board->game;
  Job *job = game->job;
  Writer writer = {.game = game,
                   .symmetries = text_new(job),
                   .cards = text_new(job),
                   .line_of = NEW(job, int, deck->count),
                   .symmetry_numbers = {job}};
  write_card(&writer, root);
  Text text = text_new(job);
  text_format(&text, "achieve-certificate 1\n%sclaim win-within %d\nproof cards\n",
              certificate_game(game), moves);
  text_append(&text, writer.symmetries.data, writer.symmetries.length);
  text_append(&text, writer.cards.data, writer.cards.length);
  text_add(&text, "end\n");
  return text;
}

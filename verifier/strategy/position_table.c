#include "strategy/position_table.h"

typedef struct EntryImage {
  const struct EntryImage *next;
  EntryMatch match;
  Word cells[]; /* the defender's stones, and then his choices */
} EntryImage;

static void file_image(PositionTable *table, const Game *game, EntryMatch match) {
  size_t bytes = sizeof(Word) * (size_t)game->words;
  EntryImage *image = arena_allocate(game->arena, sizeof *image + 2 * bytes);
  Cells attacker;
  arena_tick(game->arena);
  permute_cells(game, match.symmetry, match.entry->attacker, attacker);
  permute_cells(game, match.symmetry, match.entry->defender, image->cells);
  permute_cells(game, match.symmetry, match.entry->choices, image->cells + game->words);
  void **first = table_place(&table->images, attacker, bytes);
  image->next = *first;
  image->match = match;
  *first = image;
}

void position_table_index(PositionTable *table, const Group *group) {
  table->images = (Table){group->game->arena};
  for (int entry = table->count - 1; entry >= 0; entry--)
    for (int i = group->listed.count - 1; i >= -1; i--)
      file_image(table, group->game,
                 (EntryMatch){&table->entries[entry], i < 0 ? NULL : group->listed.items[i]});
}

static const EntryImage *first_image(const PositionTable *table, const Board *board) {
  return table_get(&table->images, board->attacker.stones, sizeof(Word) * (size_t)board->words);
}

/* An entry has as many stones of the defender as any position with those of the attacker. */
static bool has_room_for(const EntryImage *image, const Word *stones, int words) {
  for (int w = 0; w < words; w++)
    if (stones[w] & ~(image->cells[w] | image->cells[words + w])) return false;
  return true;
}

EntryMatch position_table_find(const PositionTable *table, const Board *board) {
  const Word *stones = board->defender.stones;
  for (const EntryImage *image = first_image(table, board); image; image = image->next)
    if (bits_within(image->cells, stones, board->words) &&
        has_room_for(image, stones, board->words))
      return image->match;
  return (EntryMatch){0};
}

void position_table_add_replies(const PositionTable *table, const Board *board, Word *replies) {
  const Word *stones = board->defender.stones;
  int words = board->words;
  for (const EntryImage *image = first_image(table, board); image; image = image->next) {
    if (!has_room_for(image, stones, words)) continue;
    Cells lacking;
    bits_copy(lacking, image->cells, words);
    bits_subtract(lacking, stones, words);
    if (!bits_any(lacking, words)) bits_unite(replies, image->cells + words, words);
    else if (bits_count(lacking, words) == 1) bits_unite(replies, lacking, words);
  }
}

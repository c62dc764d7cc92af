/* Which of a step's rules applies to a position. */
#include "strategy/strategy.h"

Ruling rules_decide(const Step *step, Board *board) {
  for (int i = 0; i < step->rule_count; i++) {
    Cells threats;
    if (!step->rules[i] && board_threats(board, &board->defender, threats))
      return (Ruling){bits_first(threats, board->words)};
    EntryMatch match =
        step->rules[i] ? position_table_find(step->rules[i], board) : (EntryMatch){0};
    if (match.entry) return (Ruling){permute(match.symmetry, match.entry->move), match};
  }
  return (Ruling){NO_CELL};
}

void rules_add_replies(const Step *step, Board *board, Word *replies) {
  for (int i = 0; i < step->rule_count; i++) {
    Cells threatening;
    if (step->rules[i]) position_table_add_replies(step->rules[i], board, replies);
    else if (board_cells_within(board, &board->defender, 2, threatening))
      bits_unite(replies, threatening, board->words);
  }
}

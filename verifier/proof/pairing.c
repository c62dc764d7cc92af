#include "proof/pairing.h"

Pairing pairing_new(const Game *game) {
  Pairing pairing = {game, NULL, NEW(game->arena, int, game->cells)};
  for (int cell = 0; cell < game->cells; cell++) pairing.partners[cell] = NO_CELL;
  return pairing;
}

bool pairing_partner(const Pairing *pairing, Point cell, Point *partner) {
  if (pairing->paving) return paving_partner(pairing->paving, cell, partner);
  int number = pairing->partners[game_cell(pairing->game, cell)];
  *partner = number == NO_CELL ? cell : pairing->game->points[number];
  return number != NO_CELL;
}

static bool is_free(const Pairing *pairing, const Word *set, int moves) {
  const Game *game = pairing->game;
  FOR_EACH_BIT (cell, set, game->words) {
    int partner = pairing->partners[cell];
    if (bits_has(game->defender, cell) || (partner != NO_CELL && bits_has(set, partner)))
      return false;
    moves -= !bits_has(game->attacker, cell);
  }
  return moves >= 0;
}

Points pairing_free_set(const Pairing *pairing) {
  const Game *game = pairing->game;
  if (pairing->paving) return paving_free_copy(game, pairing->paving);
  Points set = {0};
  int moves = game_move_limit(game);
  for (int s = 0; s < game->attack.count && !set.count; s++) {
    const Word *cells = family_set(&game->attack, s, game->words);
    if (!is_free(pairing, cells, moves)) continue;
    FOR_EACH_BIT (cell, cells, game->words)
      APPEND(game->arena, set.points, set.count, game->points[cell]);
  }
  return set;
}

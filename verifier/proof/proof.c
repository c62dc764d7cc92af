#include "proof/proof.h"

#include "proof/card_view.h"

#include <stdlib.h>

Proof *proof_new(const Game *game) {
  Proof *proof = NEW(game->arena, Proof, 1);
  *proof = (Proof){game, .cards = {{game->arena}}, .no_win_within = NO_BOUND};
  return proof;
}

void proof_claim_win(Proof *proof, int moves, const Tree *tree) {
  proof->moves = moves;
  proof->win = tree;
  proof->root = tree_lead(tree, &proof->lead);
}

Proof *proof_by_cards(const Game *game, Line lead, const Card *root, int moves) {
  Tree *tree = tree_new(game->arena);
  for (int i = 0; i < lead.count; i++) tree_add(tree, lead.cells[i]);
  tree_add_card(tree, root);
  Proof *proof = proof_new(game);
  proof_claim_win(proof, moves, tree);
  return proof;
}

Proof *proof_of_no_win(const Game *game, const Tree *tree) {
  Proof *proof = proof_new(game);
  proof->never_wins = true;
  proof->no_win_within = game->is_plane ? 0 : game_move_limit(game); /* as the kernel counts */
  proof->no_win = tree;
  return proof;
}

Proof *proof_by_pairing(const Pairing *pairing) {
  const Game *game = pairing->game;
  Proof *proof = proof_of_no_win(game, NULL);
  proof->paving = pairing->paving;
  if (proof->paving) return proof;
  CellPair *pairs = NULL;
  int count = 0;
  for (int cell = 0; cell < game->cells; cell++)
    if (pairing->partners[cell] > cell)
      APPEND(game->arena, pairs, count, (CellPair){cell, pairing->partners[cell]});
  Tree *tree = tree_new(game->arena);
  tree_add_pairing(tree, (CellPairs){pairs, count});
  proof->no_win = tree;
  return proof;
}

Proof *proof_import(const Game *game, Arena *scratch, const Proof *win) {
  CardStore *store = card_store_without_board(game);
  Tree *tree = tree_new(game->arena);
  const Attachment *leaf = win->win->attachments;
  for (size_t i = 0; i < win->win->count; i++)
    if (win->win->tokens[i] == TREE_CARD)
      tree_add_card(tree, card_import(store, scratch, leaf++->card));
    else tree_add(tree, win->win->tokens[i]);
  Proof *proof = proof_new(game);
  proof_claim_win(proof, win->moves, tree);
  return proof;
}

/* A card whose move he owns already leaves the move to its children. */
int proof_first_move(const Proof *proof) {
  const Game *game = proof->game;
  if (!proof->moves || *game->turns != 'A') return NO_CELL;
  if (proof->lead.count) return *proof->lead.cells;
  CardView view = view_of(game, proof->root);
  while (bits_has(game->attacker, view_move(view)) && view.card->kind == CARD_PLAY)
    view = view_child(game, view, view.card->branch_count - 1);
  return view_move(view);
}

KernelResult certificate_check(Arena *arena, const char *text, size_t length) {
  enum { TABLES = 2 << 20 }; /* of its sets: mostly never touched, so they take no real memory */
  size_t left = arena_remaining_limits(arena).memory_limit;
  KernelResult checked = achieve_kernel_check(
      text, length, left < KERNEL_MAX_MEMORY - TABLES ? left + TABLES : KERNEL_MAX_MEMORY);
  arena_defer(arena, free, checked.theorem);
  return checked;
}

KernelResult proof_submit(Proof *proof) {
  Text text = proof_write(proof);
  KernelResult checked = certificate_check(text.arena, text.data, text.length);
  if (checked.verdict != KERNEL_VERIFIED) return checked;
  const Game *game = proof->game;
  if (!proof->paving && !proof->tiling &&
      (checked.cells != game->cells || checked.sets != game->attack.count))
    INTERNAL_FAULT(text.arena, "the kernel builds a game of %d cells and %d sets", checked.cells,
                   checked.sets);
  proof->certificate = text.data;
  proof->length = text.length;
  return proof->checked = checked;
}

void proof_certify(Proof *proof) {
  Arena *arena = proof->game->arena;
  KernelResult checked = proof_submit(proof);
  if (checked.verdict == KERNEL_UNKNOWN)
    arena_fail(arena, ACHIEVE_UNKNOWN, NOWHERE, "the certificate could not be checked: %s",
               checked.fault);
  if (checked.verdict != KERNEL_VERIFIED)
    INTERNAL_FAULT(arena, "the kernel refuses line %d of the certificate (%s)", checked.line,
                   checked.fault);
}

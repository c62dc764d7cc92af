#include "proof/tree.h"

#include <string.h>

Tree *tree_new(Arena *arena) {
  return arena_copy(arena, &(Tree){arena}, sizeof(Tree));
}

static size_t spelled_bytes(int token) {
  return token >= TREE_PASS ? 2 : 2U + (token >= 10) + (token >= 100) + (token >= 1000);
}

void tree_add(Tree *tree, int token) {
  if (tree->count == tree->room) {
    uint16_t *larger = NEW(tree->arena, uint16_t, 2 * tree->room + 16);
    if (tree->count) memcpy(larger, tree->tokens, tree->count * sizeof *larger);
    tree->tokens = larger;
    tree->room = 2 * tree->room + 16;
  }
  tree->tokens[tree->count++] = (uint16_t)token;
  tree->bytes += spelled_bytes(token);
}

static void attach(Tree *tree, Attachment attachment) {
  enum { NUMBER_BYTES = 3 };
  tree_add(tree, attachment.token);
  tree->bytes += NUMBER_BYTES;
  APPEND(tree->arena, tree->attachments, tree->attachment_count, attachment);
}

void tree_add_image(Tree *tree, Permutation symmetry) {
  attach(tree, (Attachment){.symmetry = symmetry, .token = TREE_IMAGE});
}

void tree_add_card(Tree *tree, const Card *card) {
  attach(tree, (Attachment){.card = card, .token = TREE_CARD});
}

void tree_add_shield(Tree *tree, int shield) {
  attach(tree, (Attachment){.shield = shield, .token = TREE_SHIELD});
}

void tree_add_pairing(Tree *tree, CellPairs pairing) {
  pairing.pairs = arena_copy(tree->arena, pairing.pairs, sizeof(CellPair) * (size_t)pairing.count);
  for (int i = 0; i < pairing.count; i++)
    tree->bytes += spelled_bytes(pairing.pairs[i].first) + spelled_bytes(pairing.pairs[i].second);
  attach(tree, (Attachment){.pairing = pairing, .token = TREE_PAIRING});
}

const Tree *tree_after_pass(const Tree *tree) {
  Tree *longer = arena_copy(tree->arena, tree, sizeof *tree);
  longer->count = longer->room = tree->count + 1;
  longer->tokens = NEW(tree->arena, uint16_t, longer->room);
  longer->tokens[0] = TREE_PASS;
  memcpy(longer->tokens + 1, tree->tokens, tree->count * sizeof *tree->tokens);
  longer->bytes += spelled_bytes(TREE_PASS);
  return longer;
}

/* Adds the moves and passes at *token to a copy of the line. */
static Line read_run(const Tree *tree, const uint16_t **token, Line before) {
  Line line = {0};
  for (int i = 0; i < before.count; i++)
    APPEND(tree->arena, line.cells, line.count, before.cells[i]);
  for (; **token <= TREE_PASS; ++*token)
    APPEND(tree->arena, line.cells, line.count, **token == TREE_PASS ? NO_CELL : **token);
  return line;
}

const Card *tree_lead(const Tree *tree, Line *lead) {
  const uint16_t *token = tree->tokens;
  *lead = read_run(tree, &token, (Line){0});
  return *token == TREE_CARD ? tree->attachments->card : NULL;
}

const Pairing *pairing_of_pairs(const Game *game, CellPairs pairs) {
  Pairing pairing = pairing_new(game);
  for (const CellPair *pair = pairs.pairs; pair < pairs.pairs + pairs.count; pair++) {
    pairing.partners[pair->first] = pair->second;
    pairing.partners[pair->second] = pair->first;
  }
  return arena_copy(game->arena, &pairing, sizeof pairing);
}

Openings tree_openings(const Game *game, const Tree *tree) {
  Openings openings = {0};
  openings.card = tree_lead(tree, &openings.lead);
  const uint16_t *token = tree->tokens + openings.lead.count;
  if (*token == TREE_PAIRING) openings.pairing = pairing_of_pairs(game, tree->attachments->pairing);
  openings.has_shield = *token == TREE_SHIELD;
  if (*token++ != TREE_OPEN) return openings;
  while (*token != TREE_CLOSE) {
    APPEND(tree->arena, openings.lines, openings.line_count, read_run(tree, &token, openings.lead));
    int depth = 0;
    do depth += (*token == TREE_OPEN) - (*token == TREE_CLOSE);
    while (token++, depth);
  }
  return openings;
}

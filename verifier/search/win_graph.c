#include "search/win_graph.h"

#include "proof/draft.h"

WinGraph *win_graph_new(const Board *board, int shelf) {
  WinGraph *graph = NEW(board->arena, WinGraph, 1);
  chains_start(&graph->attacks, board->arena);
  chains_start(&graph->winners, board->arena);
  graph->cards = card_index_new(board, shelf);
  return graph;
}

void win_graph_restart(WinGraph *graph) {
  chains_empty(&graph->attacks);
}

void win_graph_make_room(WinGraph *graph) {
  chains_make_room(&graph->attacks, 0);
  chains_make_room(&graph->winners, 0);
  card_index_make_room(graph->cards, 0);
}

Attack *win_graph_find(const WinGraph *graph, const Board *board) {
  Attack *attack = chains_find(&graph->attacks, board->hash.first);
  return attack && attack->check == (uint32_t)board->hash.second ? attack : NULL;
}

/* One whose key is another's stays out of the table. */
Attack *win_graph_add(WinGraph *graph, const Board *board, float cost) {
  Attack *attack = NEW(board->arena, Attack, 1);
  *attack = (Attack){
      {NULL, board->hash.first}, (uint32_t)board->hash.second, .cost = cost, .first_cost = cost};
  Attack *known = chains_add(&graph->attacks, &attack->link);
  return known->check == attack->check ? known : attack;
}

typedef struct {
  Link link;
  _Atomic int move; /* plus 1 */
} Winner;

void win_graph_note_win(WinGraph *graph, const Board *board, const Card *card) {
  Winner *winner =
      chains_place(&graph->winners, board->arena, board->attacker_hash, sizeof *winner);
  winner->move = card->move + 1;
  card_index_add(graph->cards, board->arena, card);
}

int win_graph_old_winner(const WinGraph *graph, const Board *board) {
  const Winner *winner = chains_find(&graph->winners, board->attacker_hash);
  int move = winner ? winner->move - 1 : NO_CELL;
  return move != NO_CELL && bits_has(board->empty, move) ? move : NO_CELL;
}

Defence *defence_new(const Board *board, int move, const Word *open) {
  Defence *defence =
      arena_allocate(board->arena, sizeof(Defence) + sizeof(Word) * (size_t)board->words);
  defence->move = (int16_t)move;
  bits_copy(defence->open, open, board->words);
  return defence;
}

void defence_add_proof(Defence *defence, Arena *arena, const Card *card) {
  defence->proved = arena_copy(arena, &(Proved){card, defence->proved}, sizeof(Proved));
}

void attack_add_defence(Attack *attack, Defence *defence) {
  while (!atomic_compare_exchange_weak(&attack->tried, &defence->next, defence)) continue;
}

/* Packing. */

enum { PACKED_EARLIER, PACKED_WON, PACKED_LEAF, PACKED_WHOLE, PACKED_KINDS };

typedef struct {
  CardPacker *cards;
  Packer *out;
  uint32_t least, mark;
} GraphPacker;

static void pack_attack(const GraphPacker *packer, Attack *attack);

/* A move that is hopeless needs only to be known as tried. */
static void pack_defence(const GraphPacker *packer, const Defence *defence) {
  pack_int(packer->out, defence->move);
  pack_float(packer->out, defence->cost);
  pack_float(packer->out, defence->bias);
  pack_words(packer->out, defence->open, packer->cards->game->words);
  for (const Proved *proved = defence->proved; proved; proved = proved->next)
    pack_card(packer->cards, proved->card);
  pack_card(packer->cards, NULL);
  pack(packer->out, (uint64_t)defence->open_count);
  pack(packer->out, (uint64_t)defence->active_count);
  for (int i = 0; i < defence->active_count; i++) {
    pack(packer->out, (uint64_t)defence->replies[i]);
    pack_attack(packer, defence->active[i]);
  }
}

static void pack_attack(const GraphPacker *packer, Attack *attack) {
  Packer *out = packer->out;
  int kind = attack->mark == packer->mark ? PACKED_EARLIER
             : attack->card               ? PACKED_WON
             : attack->visits < packer->least || !attack->moves || attack->cost >= HOPELESS
                 ? PACKED_LEAF
                 : PACKED_WHOLE;
  attack->mark = packer->mark;
  pack(out, (uint64_t)kind);
  if (kind == PACKED_EARLIER) return;
  pack_float(out, attack->first_cost);
  if (kind == PACKED_WON) {
    pack_card(packer->cards, attack->card);
    return;
  }
  pack_float(out, attack->cost);
  pack(out, attack->visits);
  if (kind == PACKED_LEAF) return;
  int count = 0;
  while (attack->moves[count] != NO_CELL) count++;
  pack(out, (uint64_t)count);
  for (int i = 0; i < count; i++) pack(out, (uint64_t)attack->moves[i]);
  pack(out, (uint64_t)attack->weighed);
  for (const Defence *defence = attack->tried; defence; defence = defence->next)
    if (defence->cost < HOPELESS) pack_defence(packer, defence);
  pack_int(out, NO_CELL);
}

void win_graph_pack(WinGraph *graph, Attack *root, uint32_t least, CardPacker *packer) {
  pack_attack(&(GraphPacker){packer, packer->packer, least, ++graph->packings}, root);
}

/* Unpacking. */

static int unpack_empty_cell(const CardUnpacker *unpacker) {
  const Board *board = unpacker->store->board;
  int cell = unpack_below(unpacker->unpacker, board->game->cells);
  unpack_require(unpacker->unpacker, bits_has(board->empty, cell));
  return cell;
}

static const Card *unpack_applying_card(WinGraph *graph, CardUnpacker *unpacker) {
  const Board *board = unpacker->store->board;
  const Card *card = unpack_card(unpacker);
  if (!card) return NULL;
  unpack_require(unpacker->unpacker, bits_within(card->own, board->attacker.stones, board->words) &&
                                         card_applies(unpacker->store, card));
  card_index_add(graph->cards, board->arena, card);
  return card;
}

static Defence *unpack_defence(WinGraph *graph, CardUnpacker *unpacker, int move) {
  Board *board = unpacker->store->board;
  Unpacker *in = unpacker->unpacker;
  unpack_require(in, bits_has(board->empty, move));
  board_play(board, move);
  Defence *defence = defence_new(board, move, board->empty);
  defence->cost = unpack_float(in);
  defence->bias = unpack_float(in);
  unpack_words(in, defence->open, board->words, board->game->cells);
  bits_keep(defence->open, board->empty, board->words);
  for (const Card *card; (card = unpack_applying_card(graph, unpacker));)
    defence_add_proof(defence, board->arena, card);
  defence->open_count = (int16_t)unpack_below(in, board->game->cells);
  defence->active_count = (int16_t)unpack_below(in, MOST_ACTIVE + 1);
  for (int i = 0; i < defence->active_count; i++) {
    defence->replies[i] = (int16_t)unpack_empty_cell(unpacker);
    board_play(board, defence->replies[i]);
    defence->active[i] = win_graph_unpack(graph, unpacker);
    board_undo(board);
  }
  board_undo(board);
  return defence;
}

Attack *win_graph_unpack(WinGraph *graph, CardUnpacker *unpacker) {
  const Board *board = unpacker->store->board;
  Unpacker *in = unpacker->unpacker;
  int kind = unpack_below(in, PACKED_KINDS);
  if (kind == PACKED_EARLIER) {
    Attack *earlier = win_graph_find(graph, board);
    return earlier ? earlier : win_graph_add(graph, board, 0);
  }
  win_graph_make_room(graph);
  Attack *attack = win_graph_add(graph, board, unpack_float(in));
  if (kind == PACKED_WON) {
    attack->card = unpack_applying_card(graph, unpacker);
    return attack;
  }
  attack->cost = unpack_float(in);
  attack->visits = (uint32_t)unpack(in);
  if (kind == PACKED_LEAF) return attack;
  int count = unpack_below(in, board->game->cells + 1);
  int16_t *moves = NEW(board->arena, int16_t, count + 1);
  for (int i = 0; i < count; i++) moves[i] = (int16_t)unpack_empty_cell(unpacker);
  moves[count] = NO_CELL;
  attack->moves = moves;
  attack->started = attack->weighed = (int16_t)unpack_below(in, count + 1);
  for (int move; (move = unpack_int(in, NO_CELL, board->game->cells - 1)) != NO_CELL;)
    attack_add_defence(attack, unpack_defence(graph, unpacker, move));
  return attack;
}

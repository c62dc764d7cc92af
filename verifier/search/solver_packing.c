/* What a checkpoint holds: the bounds, the best win, and each technique's own work. */
#include "search/solver.h"

#include <string.h>

static void pack_solver(void *search, Packer *packer) {
  Solver *solver = search;
  const Proof *win = solver->moves ? solver->proof : NULL;
  pack(packer, (uint64_t)solver->at_least);
  pack(packer, arena_ticks(solver->game->arena));
  pack(packer, win ? win->length : 0);
  if (win) pack_bytes(packer, win->certificate, win->length);
  pack(packer, solver->last_tick);
  if (solver->search) transpositions_pack(solver->search->table, solver->game, packer);
  for (int id = 0; id < TECHNIQUE_COUNT; id++) {
    pack(packer, solver->ticks[id]);
    if (TECHNIQUES[id]->pack) TECHNIQUES[id]->pack(solver, packer);
  }
}

static void unpack_win(Solver *solver, Unpacker *unpacker, size_t length) {
  const Game *game = solver->game;
  const char *text = arena_string(game->arena, unpack_bytes(unpacker, length), length);
  KernelResult checked = certificate_check(game->arena, text, length);
  if (checked.verdict == KERNEL_UNKNOWN)
    arena_fail(game->arena, ACHIEVE_UNKNOWN, NOWHERE, "%s", checked.fault);
  unpack_require(unpacker, checked.verdict == KERNEL_VERIFIED && checked.moves &&
                               checked.moves <= solver->last && checked.moves >= solver->at_least);
  Proof *proof = certificate_read(game->arena, text, length, &checked);
  unpack_require(unpacker, strcmp(game_statement(proof->game), game_statement(game)) == 0);
  if (!game->is_plane) proof->game = game; /* which has the file's own names and layout */
  solver_keep_win(solver, proof);
}

static void unpack_solver(void *search, Unpacker *unpacker) {
  Solver *solver = search;
  solver->at_least = unpack_below(unpacker, solver->last + 2);
  unpack_require(unpacker, solver->at_least == 1 ||
                               (solver->at_least > 1 && solver->at_least <= solver->last));
  arena_add_ticks(solver->game->arena, unpack(unpacker));
  size_t length = (size_t)unpack_count(unpacker);
  if (length) unpack_win(solver, unpacker, length);
  solver->last_tick = unpack(unpacker);
  if (solver->search) transpositions_unpack(solver->search->table, solver->search->store, unpacker);
  for (int id = 0; id < TECHNIQUE_COUNT; id++) {
    solver->ticks[id] = unpack(unpacker);
    if (TECHNIQUES[id]->unpack) TECHNIQUES[id]->unpack(solver, unpacker);
  }
}

/* The two parameters are those that number symmetries and cells in the packed work. */
Checkpoint *solver_checkpoint_new(Solver *solver) {
  Arena *arena = solver->game->arena;
  const SearchOrder *order = &solver->order;
  const char *question =
      arena_format(arena, "%s%d %d %d %d", game_statement(solver->game), order->is_deep,
                   solver->allowed, order->parameters.draw_images, order->parameters.long_margin);
  Checkpoint checkpoint = {order->checkpoint,
                           digest_text(question, strlen(question)),
                           arena,
                           .pack = pack_solver,
                           .unpack = unpack_solver,
                           .search = solver};
  return arena_copy(arena, &checkpoint, sizeof checkpoint);
}

#include "game/incidence.h"

#include <nausparse.h>

struct IncidenceGraph {
  const Game *game;
  sparsegraph sparse;
  int *labels, *partition, *orbits, *generators;
  int generator_count;
};

/* nauty's callback takes no argument of ours. */
static _Thread_local IncidenceGraph *collecting;

/* No two of a player's sets have the same cells, so the cells' images tell automorphisms apart,
 * and fewer than `cells` generate the group. */
// NOLINTNEXTLINE(readability-non-const-parameter): nauty's signature
static void collect(int count, int *images, int *orbits, int orbit_count, int fixed, int vertices) {
  (void)count, (void)orbits, (void)orbit_count, (void)fixed, (void)vertices;
  size_t cells = (size_t)collecting->game->cells;
  memcpy(collecting->generators + cells * (size_t)collecting->generator_count++, images,
         cells * sizeof(int));
}

/* A huge group takes nauty long. Its workspace is static, so jumping out of it loses nothing. */
// NOLINTNEXTLINE(readability-non-const-parameter): nauty's signature
static void check_limits(graph *g, int *labels, int *partition, int level, int cells, int target,
                         int code, int words, int vertices) {
  (void)g, (void)labels, (void)partition, (void)level, (void)cells, (void)target;
  (void)code, (void)words, (void)vertices;
  job_check(collecting->game->job);
}

static void release_workspace(void *unused) {
  (void)unused;
  nauty_freedyn();
  nautil_freedyn();
  nausparse_freedyn();
}

static void join(sparsegraph *sparse, int from, int to) {
  sparse->e[sparse->v[from] + (size_t)sparse->d[from]++] = to;
}

/* The vertices are the cells, the attacker's sets, and the defender's if he has his own. */
static const Word *set_at(const Game *game, int vertex) {
  int set = vertex - game->cells;
  return set < game->attack.count
             ? family_set(&game->attack, set, game->words)
             : family_set(&game->defence, set - game->attack.count, game->words);
}

IncidenceGraph *incidence_new(const Game *game) {
  Job *job = game->job;
  IncidenceGraph *incidence = NEW(job, IncidenceGraph, 1);
  int vertices =
      game->cells + game->attack.count + (game->has_own_defence ? game->defence.count : 0);
  sparsegraph *sparse = &incidence->sparse;
  sparse->nv = vertices;
  sparse->vlen = sparse->dlen = (size_t)vertices;
  sparse->v = NEW(job, size_t, vertices + 1);
  sparse->d = NEW(job, int, vertices);
  for (int set = game->cells; set < vertices; set++)
    FOR_EACH_BIT (cell, set_at(game, set), game->words) {
      sparse->v[cell + 1]++;
      sparse->v[set + 1]++;
    }
  for (int vertex = 0; vertex < vertices; vertex++) sparse->v[vertex + 1] += sparse->v[vertex];
  sparse->nde = sparse->elen = sparse->v[vertices];
  sparse->e = NEW(job, int, sparse->nde);
  for (int set = game->cells; set < vertices; set++)
    FOR_EACH_BIT (cell, set_at(game, set), game->words) {
      join(sparse, cell, set);
      join(sparse, set, cell);
    }
  incidence->game = game;
  incidence->labels = NEW(job, int, vertices);
  incidence->partition = NEW(job, int, vertices);
  incidence->orbits = NEW(job, int, vertices);
  incidence->generators = NEW(job, int, (size_t)game->cells *(size_t)game->cells);
  job_defer(job, release_workspace, NULL);
  return incidence;
}

static void colour_vertices(IncidenceGraph *incidence, const Word *attacker, const Word *defender) {
  enum { EMPTY, ATTACKER, DEFENDER, ATTACK, DEFENCE };
  const Game *game = incidence->game;
  int placed = 0;
  for (int colour = EMPTY; colour <= DEFENCE; colour++) {
    for (int vertex = 0; vertex < incidence->sparse.nv; vertex++) {
      int own = vertex >= game->cells + game->attack.count ? DEFENCE
                : vertex >= game->cells                    ? ATTACK
                : bits_has(attacker, vertex)               ? ATTACKER
                : bits_has(defender, vertex)               ? DEFENDER
                                                           : EMPTY;
      if (own != colour) continue;
      incidence->partition[placed] = 1;
      incidence->labels[placed++] = vertex;
    }
    if (placed) incidence->partition[placed - 1] = 0;
  }
}

Automorphisms incidence_automorphisms(IncidenceGraph *incidence, const Word *attacker,
                                      const Word *defender) {
  DEFAULTOPTIONS_SPARSEGRAPH(options);
  options.defaultptn = FALSE;
  options.userautomproc = collect;
  options.usernodeproc = check_limits;
  statsblk stats;
  colour_vertices(incidence, attacker, defender);
  incidence->generator_count = 0;
  collecting = incidence;
  sparsenauty(&incidence->sparse, incidence->labels, incidence->partition, incidence->orbits,
              &options, &stats, NULL);
  return (Automorphisms){incidence->generators, incidence->generator_count, stats.grpsize1,
                         stats.grpsize2};
}

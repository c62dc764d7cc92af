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

/* Two sets never have the same cells, so the cells' images tell automorphisms apart, and fewer
 * than `cells` generate the group. */
// NOLINTNEXTLINE(readability-non-const-parameter): nauty's signature
static void collect(int count, int *images, int *orbits, int orbit_count, int fixed, int vertices) {
  (void)count, (void)orbits, (void)orbit_count, (void)fixed, (void)vertices;
  size_t cells = (size_t)collecting->game->cells;
  memcpy(collecting->generators + cells * (size_t)collecting->generator_count++, images,
         cells * sizeof(int));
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

IncidenceGraph *incidence_new(const Game *game) {
  Job *job = game->job;
  IncidenceGraph *incidence = NEW(job, IncidenceGraph, 1);
  int vertices = game->cells + game->attack.count;
  sparsegraph *sparse = &incidence->sparse;
  sparse->nv = vertices;
  sparse->vlen = sparse->dlen = (size_t)vertices;
  sparse->v = NEW(job, size_t, vertices + 1);
  sparse->d = NEW(job, int, vertices);
  for (int s = 0; s < game->attack.count; s++)
    FOR_EACH_BIT (cell, family_set(&game->attack, s, game->words), game->words) {
      sparse->v[cell + 1]++;
      sparse->v[game->cells + s + 1]++;
    }
  for (int vertex = 0; vertex < vertices; vertex++) sparse->v[vertex + 1] += sparse->v[vertex];
  sparse->nde = sparse->elen = sparse->v[vertices];
  sparse->e = NEW(job, int, sparse->nde);
  for (int s = 0; s < game->attack.count; s++)
    FOR_EACH_BIT (cell, family_set(&game->attack, s, game->words), game->words) {
      join(sparse, cell, game->cells + s);
      join(sparse, game->cells + s, cell);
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
  enum { EMPTY, ATTACKER, DEFENDER, SET };
  int placed = 0;
  for (int colour = EMPTY; colour <= SET; colour++) {
    for (int vertex = 0; vertex < incidence->sparse.nv; vertex++) {
      int own = vertex >= incidence->game->cells ? SET
                : bits_has(attacker, vertex)     ? ATTACKER
                : bits_has(defender, vertex)     ? DEFENDER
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
  statsblk stats;
  colour_vertices(incidence, attacker, defender);
  incidence->generator_count = 0;
  collecting = incidence;
  sparsenauty(&incidence->sparse, incidence->labels, incidence->partition, incidence->orbits,
              &options, &stats, NULL);
  return (Automorphisms){incidence->generators, incidence->generator_count, stats.grpsize1,
                         stats.grpsize2};
}

#include "search/patch.h"

#include <string.h>

enum { DEAD = 16, MOST_PLACED = 16, LIGHTEST_SET = 4, HEAVIEST_SET = 1 << 21 };

void sort_sites(Site *sites, int count) {
  for (int i = 1; i < count; i++) {
    Site site = sites[i];
    int j = i;
    for (; j && sites[j - 1] > site; j--) sites[j] = sites[j - 1];
    sites[j] = site;
  }
}

static bool is_compact(Grid grid, Points shape) {
  for (int i = 0; i < shape.count; i++)
    for (int j = 0; j < i; j++)
      if (grid_distance(grid, point_minus(shape.points[i], shape.points[j])) > LONGEST_SPAN)
        return false;
  return shape.count <= LARGEST_GOAL;
}

/* The mean of the attacker's stones, or of the board, made a shift that the grid allows. */
static Point find_middle(const Game *game) {
  if (game->is_plane) return (Point){0, 0};
  const Word *cells = bits_any(game->attacker, game->words) ? game->attacker : game->all;
  int count = bits_count(cells, game->words);
  Point sum = {0, 0};
  FOR_EACH_BIT (cell, cells, game->words) {
    sum.x += game->points[cell].x - game->corner.x;
    sum.y += game->points[cell].y - game->corner.y;
  }
  Point middle = {game->corner.x + sum.x / count, game->corner.y + sum.y / count};
  middle.x -= point_class(game->grid, middle);
  return middle;
}

const char *patch_obstacle(const Game *game) {
  if (game->rules == RULES_STRONG) return "weak rules";
  if (game->grid == GRID_NONE || game->is_torus) return "a board on a grid, and no torus";
  if (game->attack.goal_count * ORIENTATIONS > MOST_LAYOUTS) return "at most 4 goals";
  for (int i = 0; i < game->attack.goal_count; i++)
    if (!is_compact(game->grid, game->attack.goals[i].shape))
      return "goals of at most 12 cells, at most 10 apart";
  if (game->cells - game_empty_count(game) > MOST_PLACED)
    return "at most 16 stones placed beforehand";
  return NULL;
}

static bool is_on_board(const Patch *patch, Point point) {
  if (grid_distance(patch->grid, point) > REACH) return false;
  if (patch->game->is_plane)
    return patch->grid != GRID_TRIANGULAR || point_class(patch->grid, point);
  return game_cell(patch->game, (Point){point.x + patch->middle.x, point.y + patch->middle.y}) !=
         NO_CELL;
}

static void lay_board(Patch *patch) {
  patch->clear_reach = REACH;
  for (Site site = 0; site < SITES; site++) {
    Point point = point_of(site);
    int distance = grid_distance(patch->grid, point);
    bool is_cell = patch->grid != GRID_TRIANGULAR || point_class(patch->grid, point);
    if (is_on_board(patch, point)) patch->occupant[site] = SITE_EMPTY;
    else if (is_cell && distance <= patch->clear_reach) patch->clear_reach = distance - 1;
    for (int player = 0; player < 2; player++)
      patch->keys[player][site] = hash_bytes((int64_t[]){site, player}, 2 * sizeof(int64_t));
  }
}

/* `classes` has the class of each layout's first cell. */
static void add_layout(Patch *patch, Points shape, Motion motion, int *classes) {
  GoalLayout layout = {shape.count};
  Point anchor = motion_apply(motion, shape.points[0]);
  for (int i = 0; i < shape.count; i++)
    layout.offsets[i] = site_of(point_minus(motion_apply(motion, shape.points[i]), anchor));
  sort_sites(layout.offsets, shape.count);
  Point first = point_of(layout.offsets[0]);
  int class = point_class(patch->grid, (Point){anchor.x + first.x, anchor.y + first.y});
  for (int i = shape.count - 1; i >= 0; i--) layout.offsets[i] -= layout.offsets[0];
  for (int i = 0; i < patch->layout_count; i++)
    if (classes[i] == class && memcmp(&patch->layouts[i], &layout, sizeof layout) == 0) return;
  classes[patch->layout_count] = class;
  patch->layouts[patch->layout_count++] = layout;
}

static void lay_sets(Patch *patch) {
  const Family *family = &patch->game->attack;
  int classes[MOST_LAYOUTS] = {0};
  for (int goal = 0; goal < family->goal_count; goal++)
    for (int way = 0; way < patch->orientations; way++)
      add_layout(patch, family->goals[goal].shape, patch->turned[way], classes);
  patch->held = NEW(patch->arena, uint16_t, SITES * patch->layout_count);
  for (Site first = 0; first < SITES; first++)
    for (int i = 0; i < patch->layout_count; i++) {
      const GoalLayout *layout = &patch->layouts[i];
      bool fits = point_class(patch->grid, point_of(first)) == classes[i];
      for (int j = 0; j < layout->size && fits; j++)
        fits = patch->occupant[first + layout->offsets[j]] != SITE_OFF;
      if (!fits) patch->held[first * patch->layout_count + i] = DEAD;
    }
}

static void place_stones(Patch *patch, Occupant player, const Word *cells) {
  const Game *game = patch->game;
  FOR_EACH_BIT (cell, cells, game->words) {
    Point point = point_minus(game->points[cell], patch->middle);
    if (patch_has(patch, point)) patch_play(patch, player, site_of(point));
  }
}

Patch *patch_new(Arena *arena, const Game *game) {
  Patch *patch = NEW(arena, Patch, 1);
  patch->arena = arena;
  patch->game = game;
  patch->grid = game->grid;
  patch->middle = find_middle(game);
  patch->orientations = grid_orientations(game->grid);
  for (int way = 0; way < patch->orientations; way++) {
    patch->turned[way] = grid_orientation(game->grid, way);
    patch->unturned[way] = motion_inverse(patch->turned[way]);
  }
  lay_board(patch);
  lay_sets(patch);
  place_stones(patch, SITE_ATTACKER, game->attacker);
  place_stones(patch, SITE_DEFENDER, game->defender);
  return patch;
}

static inline void add_weight(int32_t *scores, Site first, const GoalLayout *layout,
                              int32_t weight) {
  for (int i = 0; i < layout->size; i++) scores[first + layout->offsets[i]] += weight;
}

void patch_weigh(Patch *patch, const float growth[4]) {
  memset(patch->score, 0, sizeof patch->score);
  patch->potential = 0;
  for (int i = 0; i < patch->layout_count; i++) {
    GoalLayout *layout = &patch->layouts[i];
    float weight = LIGHTEST_SET;
    for (int stones = 1; stones <= layout->size; stones++) {
      int lacking = layout->size - stones;
      if (stones > 1) weight *= growth[lacking < 1 ? 0 : lacking > 4 ? 3 : lacking - 1];
      layout->weights[stones] = weight < HEAVIEST_SET ? (int32_t)weight : HEAVIEST_SET;
    }
    for (Site first = 0; first < SITES; first++) {
      int held = patch->held[first * patch->layout_count + i];
      if (!held || held >= DEAD) continue;
      add_weight(patch->score, first, layout, layout->weights[held]);
      patch->potential += layout->weights[held];
    }
  }
}

/* Adds `change` to the count of each set through the site. */
static inline void count_stone(Patch *patch, Site site, int change) {
  int layouts = patch->layout_count;
  for (int i = 0; i < layouts; i++) {
    const GoalLayout *layout = &patch->layouts[i];
    for (int j = 0; j < layout->size; j++) {
      Site first = site - layout->offsets[j];
      int before = patch->held[first * layouts + i], after = before + change;
      patch->held[first * layouts + i] = (uint16_t)after;
      int32_t gain = (after < DEAD ? layout->weights[after] : 0) -
                     (before < DEAD ? layout->weights[before] : 0);
      if (!gain) continue;
      patch->potential += gain;
      add_weight(patch->score, first, layout, gain);
    }
  }
}

void patch_play(Patch *patch, Occupant player, Site site) {
  bool defends = player == SITE_DEFENDER;
  StoneList *stones = defends ? &patch->defender : &patch->attacker;
  stones->sites[stones->count++] = site;
  stones->hash ^= patch->keys[defends][site];
  patch->occupant[site] = (uint8_t)player;
  count_stone(patch, site, defends ? DEAD : 1);
}

void patch_undo(Patch *patch, Occupant player) {
  bool defends = player == SITE_DEFENDER;
  StoneList *stones = defends ? &patch->defender : &patch->attacker;
  Site site = stones->sites[--stones->count];
  stones->hash ^= patch->keys[defends][site];
  patch->occupant[site] = SITE_EMPTY;
  count_stone(patch, site, defends ? -DEAD : -1);
}

void patch_score_through(const Patch *patch, Site stone, int32_t *scores) {
  for (int i = 0; i < patch->layout_count; i++) {
    const GoalLayout *layout = &patch->layouts[i];
    for (int j = 0; j < layout->size; j++) {
      Site first = stone - layout->offsets[j];
      int held = patch->held[first * patch->layout_count + i];
      if (held < DEAD) add_weight(scores, first, layout, layout->weights[held]);
    }
  }
}

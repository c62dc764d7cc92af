#include "draw/points.h"

#include "draw/lattice_lines.h"

#include <assert.h>
#include <complex.h>
#include <math.h>

enum { MAX_POINTS = 48, MAX_LINES = 48, STEPS_A_CURVE = 16, STRAIGHT_COLOUR = 0x404040 };

/* The plane's arithmetic is that of complex numbers. */
typedef double complex Vector;

static Vector vector_of(Coordinates place) {
  return place.x + place.y * (Vector)I;
}

static Coordinates place_of(Vector vector) {
  return (Coordinates){(int)lround(creal(vector)), (int)lround(cimag(vector))};
}

static Vector direction(double turns) {
  return cexp(2 * M_PI * turns * (Vector)I);
}

static Vector unit(Vector vector) {
  return cabs(vector) > 0 ? vector / cabs(vector) : 1;
}

bool can_draw_lines(const Game *game) {
  int lines = game->attack.count + (game->has_own_defence ? game->defence.count : 0);
  return game->cells <= MAX_POINTS && lines <= MAX_LINES;
}

int line_steps(const SetLine *line) {
  return line->length / 3 * STEPS_A_CURVE;
}

Coordinates line_step(const SetLine *line, int step) {
  const Coordinates *p = line->path + step / STEPS_A_CURVE * 3;
  if (step % STEPS_A_CURVE == 0) return *p;
  double t = (double)(step % STEPS_A_CURVE) / STEPS_A_CURVE, s = 1 - t;
  return place_of(s * s * s * vector_of(p[0]) + 3 * s * s * t * vector_of(p[1]) +
                  3 * s * t * t * vector_of(p[2]) + t * t * t * vector_of(p[3]));
}

static void add_curve(SetLine *line, Vector first, Vector second, Vector end) {
  line->path[line->length++] = place_of(first);
  line->path[line->length++] = place_of(second);
  line->path[line->length++] = place_of(end);
}

/* The arc of a circle that leaves `from` at this angle to the chord. */
static void add_arc(SetLine *line, Vector from, Vector to, double angle) {
  Vector handle = (to - from) / (3 * pow(cos(angle / 2), 2)), turn = cexp(angle * (Vector)I);
  add_curve(line, from + handle * turn, to - handle / turn, to);
}

/* How far a line keeps from the points that are not its own. */
static double clearance(const Geometry *geometry, const SetLine *line) {
  double least = INFINITY;
  for (int step = 0; step <= line_steps(line); step++) {
    Vector at = vector_of(line_step(line, step));
    for (int cell = 0; cell < geometry->game->cells; cell++)
      if (!bits_has(line->cells, cell))
        least = fmin(least, cabs(at - vector_of(geometry->cells[cell].centre)));
  }
  return least;
}

/* Joins the points in turn, from `first`, by arcs that all bow alike. */
static void join(SetLine *line, const Vector *points, int count, int first, double angle) {
  line->path[0] = place_of(points[first]);
  line->length = 1;
  for (int i = first; i < first + count - 1; i++)
    add_arc(line, points[i % count], points[(i + 1) % count], angle);
}

/* Sorts points along their line, if they are on one, or else round their middle. */
static bool sort_points(Vector *points, int count, Vector middle) {
  bool is_straight = true;
  Vector along = conj(points[1] - points[0]);
  for (int i = 2; i < count; i++) is_straight &= fabs(cimag((points[i] - points[0]) * along)) < 0.5;
  for (int i = 1; i < count; i++)
    for (int j = i; j > 0; j--) {
      Vector a = points[j - 1], b = points[j];
      if (is_straight ? creal((b - a) * along) >= 0 : carg(a - middle) <= carg(b - middle)) break;
      points[j - 1] = b;
      points[j] = a;
    }
  return is_straight;
}

/* How much of a line runs along those before it. */
static int overlap(const Geometry *geometry, const SetLine *line) {
  enum { NEAR = 7 };
  int near = 0;
  for (const SetLine *other = geometry->lines; other < line; other++)
    for (int step = STEPS_A_CURVE / 2; step < line_steps(line); step += STEPS_A_CURVE)
      for (int its = STEPS_A_CURVE / 2; its < line_steps(other); its += STEPS_A_CURVE)
        near += cabs(vector_of(line_step(line, step)) - vector_of(line_step(other, its))) < NEAR;
  return near;
}

/* Points that lie on a circle round their own middle get the whole circle. */
static bool make_ring(const Geometry *geometry, SetLine *line, const Vector *points, int count,
                      Vector middle) {
  double radius = count == 1 ? STONE_RADIUS + 4 : cabs(points[0] - middle);
  Vector ring[5];
  for (int i = 0; i < 5; i++) ring[i] = middle + radius * direction(i / 4.0);
  join(line, ring, 5, 0, -M_PI / 4);
  for (int i = 1; i < count; i++)
    if (fabs(cabs(points[i] - middle) - radius) > 2) return false;
  return count == 1 ||
         (count > 2 && clearance(geometry, line) > POINT_RADIUS + 6 && !overlap(geometry, line));
}

/* Tries each start and each bow, for a short line that keeps clear. Returns if it is straight. */
static bool route_line(const Geometry *geometry, SetLine *line) {
  enum { BOWS = 6, CLEAR = POINT_RADIUS + 6, MAX_STARTS = 6 };
  Vector points[MAX_POINTS], middle = 0;
  int count = 0;
  FOR_EACH_BIT (cell, line->cells, geometry->game->words)
    middle += points[count++] = vector_of(geometry->cells[cell].centre);
  line->path = NEW(geometry->game->arena, Coordinates, 3 * count + 10);
  if (make_ring(geometry, line, points, count, middle / count)) return false;
  bool is_straight = sort_points(points, count, middle / count);
  double best = INFINITY, best_angle = 0;
  int best_first = 0;
  for (int first = 0; first < (is_straight ? 1 : count) && first < MAX_STARTS; first++)
    for (int bow = -BOWS; bow <= BOWS; bow++) {
      double angle = bow * M_PI / 3 / BOWS, cost = 0;
      join(line, points, count, first, angle);
      for (int i = first; i < first + count - 1; i++) {
        Vector a = points[i % count], b = points[(i + 1) % count], c = points[(i + 2) % count];
        cost += cabs(b - a) * (1 + angle * angle / 6);
        /* A kink would look like two lines that end. */
        if (i < first + count - 2) cost += 90 * fabs(carg(unit(c - b) / unit(b - a)) + 2 * angle);
      }
      cost += 30 * fmax(0, CLEAR - clearance(geometry, line)) + 200 * overlap(geometry, line);
      if (is_straight && !bow) cost -= 120;
      if (cost >= best - 1e-6) continue;
      best = cost;
      best_first = first;
      best_angle = angle;
    }
  join(line, points, count, best_first, best_angle);
  return is_straight && best_angle == 0;
}

/* From a place to the box round a name at `middle`. */
static double distance_to_name(Coordinates place, Coordinates middle, int room) {
  return hypot(fmax(0, fabs((double)place.x - middle.x) - room / 2.0),
               fmax(0, fabs((double)place.y - middle.y) - NAME_SIZE / 2.0));
}

/* Beside its stone, on the side farthest from the lines, the other points and their names. */
static void place_name(Geometry *geometry, CellOutline *cell, Vector middle) {
  enum { SIDES = 16, ENOUGH = 14 };
  assert(geometry->lines);
  double best = -INFINITY;
  for (int side = 0; side < SIDES; side++) {
    Vector out = direction((double)side / SIDES), centre = vector_of(cell->centre);
    Coordinates at = cell->centre;
    for (int reach = POINT_RADIUS;
         distance_to_name(cell->centre, at, cell->name_room) < POINT_RADIUS - 2; reach++)
      at = place_of(centre + out * reach);
    double room = ENOUGH;
    for (int i = 0; i < geometry->line_count; i++)
      for (int step = 0; step <= line_steps(geometry->lines + i); step++)
        room =
            fmin(room, distance_to_name(line_step(geometry->lines + i, step), at, cell->name_room));
    for (const CellOutline *other = geometry->cells;
         other < geometry->cells + geometry->game->cells; other++) {
      if (other != cell)
        room = fmin(room, distance_to_name(other->centre, at, cell->name_room) - POINT_RADIUS);
      if (other < cell)
        room = fmin(room, distance_to_name(other->name_at, at, cell->name_room + other->name_room) -
                              NAME_SIZE);
    }
    room += 2 * creal(out / unit(centre - middle));
    if (room <= best + 1e-6) continue;
    best = room;
    cell->name_at = at;
  }
}

/* Two straight lines that meet end to end would read as one. */
static bool continues_another(const Geometry *geometry, const SetLine *line) {
  Vector start = vector_of(line->path[0]), along = vector_of(line->path[line->length - 1]) - start;
  for (const SetLine *other = geometry->lines; other < line; other++) {
    Vector its = vector_of(other->path[other->length - 1]) - vector_of(other->path[0]);
    if (other->colour == STRAIGHT_COLOUR && fabs(cimag(its * conj(along))) < 0.5 &&
        bits_meet(line->cells, other->cells, geometry->game->words))
      return true;
  }
  return false;
}

static void add_lines(Geometry *geometry, const Family *family, bool is_defenders) {
  for (int set = 0; set < family->count; set++)
    geometry->lines[geometry->line_count++] = (SetLine){
        .cells = family_set(family, set, geometry->game->words), .is_defenders = is_defenders};
}

void set_point_stencil(Geometry *geometry) {
  for (Stencil *stencil = geometry->stencils; stencil->corner_count < MAX_CORNERS;
       stencil->corner_count++)
    stencil->corners[stencil->corner_count] =
        place_of(POINT_RADIUS * direction((double)stencil->corner_count / MAX_CORNERS));
}

void place_points(Geometry *geometry) {
  static const unsigned colours[] = {0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9,
                                     0x882255, 0x999933, 0x332288, 0x8C564B, 0x117733, 0xEE3377};
  enum { ARC_A_POINT = 72, LEAST_RADIUS = 130 };
  const Game *game = geometry->game;
  Stencil *stencil = geometry->stencils;
  set_point_stencil(geometry);
  geometry->lines = NEW(game->arena, SetLine, MAX_LINES);
  add_lines(geometry, &game->attack, false);
  if (game->has_own_defence) add_lines(geometry, &game->defence, true);

  if (game->cells <= MAX_LATTICE_POINTS && geometry->line_count <= MAX_LATTICE_LINES)
    place_on_lattice(geometry);
  else {
    double radius = fmax(LEAST_RADIUS, game->cells * ARC_A_POINT / (2 * M_PI));
    for (int cell = 0; cell < game->cells; cell++)
      geometry->cells[cell].centre =
          place_of(radius * direction((double)cell / game->cells - 0.25));
  }

  size_t curves = 0;
  for (SetLine *line = geometry->lines; line && line < geometry->lines + geometry->line_count;
       line++)
    line->colour = route_line(geometry, line) && !continues_another(geometry, line)
                       ? STRAIGHT_COLOUR
                       : colours[curves++ % (sizeof colours / sizeof *colours)];
  Vector middle = 0;
  for (int cell = 0; cell < game->cells; cell++) middle += vector_of(geometry->cells[cell].centre);
  for (int cell = 0; cell < game->cells; cell++) {
    geometry->cells[cell].stencil = stencil;
    place_name(geometry, geometry->cells + cell, middle / game->cells);
  }
}

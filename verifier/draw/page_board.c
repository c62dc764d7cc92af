/* The board that the script plays on: the figures' empty board, under an element for each cell. */
#include "draw/board_svg.h"
#include "draw/page_internal.h"

enum { MOST_CARDS = 40, LARGE_BOARD_CELLS = 100 };

static void add_cell(Text *out, const Geometry *geometry, int number) {
  const CellOutline *cell = &geometry->cells[number];
  Coordinates at = cell->centre;
  text_format(out, "<g class=\"cell\" data-x=\"%d\" data-y=\"%d\"><title>%s</title>", at.x, at.y,
              html(out, geometry->game->names[number]));
  text_add(out, "<path class=\"face\" d=\"M");
  for (int i = 0; i < cell->stencil->corner_count; i++) {
    Coordinates corner = cell_corner(cell, i);
    text_format(out, " %d %d", corner.x, corner.y);
  }
  text_format(out,
              "z\"/><circle class=\"stone\" cx=\"%d\" cy=\"%d\" r=\"%d\"/>"
              "<text class=\"number\" x=\"%d\" y=\"%d\"></text></g>\n",
              at.x, at.y, STONE_RADIUS, at.x, at.y);
}

void page_add_board(Text *out, const Game *game) {
  const Geometry *geometry = geometry_of(game);
  Coordinates corner = geometry->box.least, size = box_size(geometry->box);
  text_format(out,
              "<div class=\"mat\">\n<svg id=\"board\" class=\"%s\" role=\"group\" "
              "aria-label=\"The board\" viewBox=\"%d %d %d %d\" text-anchor=\"middle\" " SVG_FONT
              ">\n<g aria-hidden=\"true\">",
              geometry->is_points ? "points" : "tiles", corner.x, corner.y, size.x, size.y);
  svg_add_empty_board(out, geometry, NEW(game->arena, Marking, game->cells));
  text_add(out, "</g>\n");
  for (int cell = 0; cell < game->cells; cell++) add_cell(out, geometry, cell);
  text_add(out, "<path class=\"cursor\"/>\n</svg>\n");
  if (geometry->note) text_format(out, "<p>%s</p>\n", html(out, geometry->note));
  if (game_draws_names(game) && game->cells <= MOST_CARDS)
    text_add(out, "<div id=\"cards\" hidden></div>\n"
                  "<label><input type=\"checkbox\" id=\"as-cards\"> As shuffled cards</label>\n");
  if (!game_draws_names(game))
    text_add(out, "<label><input type=\"checkbox\" id=\"coordinates\"> Coordinates</label>\n");
  if (!geometry->is_points && game->cells > LARGE_BOARD_CELLS)
    text_add(out, "<button type=\"button\" id=\"zoom-in\">Zoom in</button>\n"
                  "<button type=\"button\" id=\"zoom-out\">Zoom out</button>\n");
  text_add(out, "</div>\n");
}

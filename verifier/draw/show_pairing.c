/* The sheet for a paving of the plane, and for a pairing that fails. */
#include "draw/layout.h"
#include "draw/pairing_marks.h"
#include "strategy/paving_file.h"

void show_pairing(Layout *layout, const Subject *subject) {
  const Paving *paving = subject->pairing->paving;
  Arena *arena = layout->game->arena;
  Scene scene = scene_start(layout, "", false);
  scene.marks = marks_of_pairing(layout->game, subject->pairing, subject->free_set);
  if (subject->free_set.count) scene_say(&scene, "The black set holds no pair.");
  else {
    shade_period(layout->game, paving, scene.marks);
    scene_say(&scene, "The shaded cells repeat by the shifts %s.",
              periods_text(arena, paving->grid, paving->periods));
  }
  if (scene.depth >= 0)
    APPEND(arena, layout->sheet.panels, layout->sheet.panel_count,
           (Panel){subject->free_set.count ? "Counterexample" : "Paving", scene.caption.data, 0, 0,
                   scene.marks});
}

/* Spells a Variant in either format. */
#include "variant.h"

static void write_defender_sets(FILE *out, const Variant *variant) {
  const Toy *toy = variant->toy;
  fputs(toy->lattice ? "  defender_goal: {cells: [" : "  defender_sets: [", out);
  int count = toy->lattice ? variant->defender_goal.count : variant->defender_set_count;
  for (int i = 0; i < count; i++) {
    if (i) fputs(", ", out);
    if (toy->lattice) toy_write_site(out, toy, variant->defender_goal.sites[i]);
    else toy_write_cells(out, toy, variant->defender_sets[i], false);
  }
  fputs(toy->lattice ? "]}\n" : "]\n", out);
}

static void write_yaml(FILE *out, const Variant *variant) {
  const TurnKeys *keys = &variant->keys;
  toy_write(out, variant->toy);
  if (variant->has_separate_sets) write_defender_sets(out, variant);
  if (keys->defender_starts) fputs("  starts: defender\n", out);
  if (keys->stones[0]) fprintf(out, "  stones: [%d, %d]\n", keys->stones[0], keys->stones[1]);
  if (keys->handicap) fprintf(out, "  handicap: %d\n", keys->handicap);
  if (keys->limit) fprintf(out, "  limit: %d\n", keys->limit);
  if (keys->spelled[0]) fprintf(out, "  turns: %s\n", keys->spelled);
  if (!variant->first) return;
  fputs("  first: ", out);
  toy_write_cells(out, variant->toy, variant->first, false);
  fputc('\n', out);
}

static void write_section(FILE *out, const char *name, const Mask *lines, int count) {
  fprintf(out, "#%s\n", name);
  for (int i = 0; i < count; i++) {
    FOR_EACH_CELL (cell, lines[i]) fprintf(out, " c%d", cell);
    fputc('\n', out);
  }
}

static void write_pg(FILE *out, const Variant *variant) {
  const Toy *toy = variant->toy;
  fputs("#times\n", out);
  for (int step = 0; variant->steps[step]; step++) fprintf(out, " t%d", step);
  fputs("\n#blackturns\n", out);
  for (int step = 0; variant->steps[step]; step++)
    if (variant->steps[step] == 'A') fprintf(out, " t%d", step);
  fputc('\n', out);
  write_section(out, "positions", &(Mask){BIT(toy->cells) - 1}, 1);
  write_section(out, "blackwins", toy->sets, toy->set_count);
  write_section(out, "whitewins", variant->defender_sets, variant->defender_set_count);
  write_section(out, "blackinitials", &toy->start.attacker, 1);
  write_section(out, "whiteinitials", &toy->start.defender, 1);
  write_section(out, "firstmoves", &variant->first, 1);
}

char *variant_write(const Variant *variant) {
  char *text;
  size_t length;
  FILE *out = open_memstream(&text, &length);
  if (variant->is_pg) write_pg(out, variant);
  else write_yaml(out, variant);
  fclose(out);
  return text;
}

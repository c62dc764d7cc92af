/* achieve_convert_game and achieve_convert_table */
#include "api/load.h"

#include "base/unicode.h"
#include "strategy/published_table.h"
#include "strategy/strategy.h"

enum { TO_PG = 1 };

/* A comment is one line of plain text, so whatever else the title holds becomes a blank. */
static void write_comment(Text *text, const char *title) {
  text_add(text, "% ");
  for (const char *at = title; *at; at = utf8_next(at)) {
    unsigned code = 0;
    int length = utf8_decode(at, &code);
    if (is_control(code) || is_unicode_space(at)) text_add(text, " ");
    else text_append(text, at, (size_t)length);
  }
  text_add(text, "\n");
}

static void write_pg(Text *text, GameFile file) {
  game_require_finite(file.game, "a .pg file");
  if (*file.title) write_comment(text, file.title);
  text_add(text, game_to_pg(file.game));
}

static void json_conversion(Text *out, const achieve_result *result) {
  json_head(out, "converted", result->name, rules_name(result->parent->subject.game->rules), 0);
  json_text(out, "format", result->settings.to == TO_PG ? "pg" : "yaml");
  json_file(out, result);
}

static const Wording WORDING = {NULL, json_conversion, WARNS_ALWAYS};

void convert_table(achieve_result *result) {
  if (result->settings.to == TO_PG)
    BAD_INPUT(result->arena, NOWHERE, "a .pg file cannot hold a table; use --to yaml");
  PublishedTable table =
      published_table_read(result_own_game(result), result->subject.text, result->subject.length);
  Document document = published_table_document(&table);
  strategy_load(result->arena, &document); /* which checks the entries */
  result_set_file(result, table.yaml.data);
  result->wording = &WORDING;
}

static void convert(achieve_result *result) {
  GameFile file = result_own_game(result);
  Text text = text_new(result->arena);
  if (result->settings.to == TO_PG) {
    write_pg(&text, file);
  } else {
    yaml_add_head(&text, file.title);
    text_add(&text, game_to_yaml(file.game));
  }
  result_set_file(result, text.data);
  result->wording = &WORDING;
}

achieve_result *achieve_convert_game(achieve_game *game, const achieve_settings *settings) {
  return result_of_game(convert, game, settings, NULL);
}

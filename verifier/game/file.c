#include "game/file.h"

#include "base/yaml_fields.h"
#include "game/load.h"
#include "game/pg.h"

static void check_format(Arena *arena, const Node *root) {
  const Node *format = field(root, "format");
  /* First, because a newer format may have keys that this one lacks. */
  if (format && read_integer(arena, format, "`format`", 1, 1000000) != FILE_FORMAT)
    BAD_INPUT(arena, format->mark, "this achieve reads format %d, not %s; use a newer achieve",
              FILE_FORMAT, format->text);
  expect_mapping(
      arena, root, "a strategy file",
      "format title source note game claim lemmas strategy defence paving tiling situations");
  if (!format)
    BAD_INPUT(arena, root->mark, "the key `format` is missing; add `format: %d`", FILE_FORMAT);
  if (field(root, "source")) read_text(arena, field(root, "source"), "`source`");
  if (field(root, "note")) read_text(arena, field(root, "note"), "`note`");
}

GameFile game_read_document(Arena *arena, const Document *document) {
  const Node *root = document->root;
  check_format(arena, root);
  const char *title = field(root, "title") ? read_text(arena, field(root, "title"), "`title`") : "";
  return (GameFile){game_load(arena, required_field(arena, root, "game")), title};
}

FileKind game_file_kind(Arena *arena, const char *text, size_t length) {
  const Mark start = {1, 1};
  FileKind kind = file_kind(text, length);
  if (kind == FILE_FOREIGN) BAD_INPUT(arena, start, "%s", foreign_file_advice(text, length));
  if (kind == FILE_CERTIFICATE)
    BAD_INPUT(arena, start, "this is a certificate, not a strategy; use `achieve check`");
  if (kind == FILE_CARD_TEXT)
    BAD_INPUT(arena, start,
              "this starts with a digit, as card text does and no strategy or game; for card text, "
              "use `achieve check`");
  return kind;
}

GameFile game_read_file(Arena *arena, const char *text, size_t length) {
  if (game_file_kind(arena, text, length) == FILE_PG) return pg_read(arena, text, length);
  Document document = document_read(arena, text, length);
  return game_read_document(arena, &document);
}

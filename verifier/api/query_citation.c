#include "api/query_citation.h"

#include "base/digest.h"
#include "base/json.h"
#include "draw/escape.h"
#include "proof/proof.h"

#include <inttypes.h>

typedef struct {
  const char *file, *export, *check;
} Commands;

Citation citation_of(Arena *arena, const char *database, int64_t id, const char *certificate,
                     size_t length) {
  KernelResult checked = certificate_check(arena, certificate, length);
  if (checked.verdict != KERNEL_VERIFIED)
    arena_fail(arena, checked.verdict == KERNEL_UNKNOWN ? ACHIEVE_UNKNOWN : ACHIEVE_REFUTED,
               NOWHERE, "the kernel does not accept the certificate of result %" PRId64 ": %s", id,
               checked.fault);
  return (Citation){arena_format(arena, "%s", database), id, checked,
                    digest_text(certificate, length)};
}

static const char *shell_quoted(Arena *arena, const char *word) {
  Text quoted = text_new(arena);
  for (; *word; word++) text_add(&quoted, *word == '\'' ? "'\\''" : (char[]){*word, 0});
  return arena_format(arena, "'%s'", quoted.data);
}

static Commands commands_of(Arena *arena, const Citation *citation) {
  const char *file = arena_format(arena, "%.12s.cert", citation->digest.hex);
  return (Commands){file,
                    arena_format(arena, "achieve query certificate %" PRId64 " --db %s --out %s",
                                 citation->id, shell_quoted(arena, citation->database), file),
                    arena_format(arena, "achieve-check %s", file)};
}

void add_citation(Text *out, const Citation *citation) {
  Commands commands = commands_of(out->arena, citation);
  text_format(out,
              "Theorem. %s\n\nCertificate: %s\nSHA-256: %s\nChecked by: achieve " ACHIEVE_VERSION
              "\nTo get it from this store: %s\nTo check it again: %s\n",
              citation->checked.theorem, commands.file, citation->digest.hex,
              escape_terminal(out->arena, commands.export), commands.check);
}

void json_citation(Text *out, const Citation *citation) {
  Commands commands = commands_of(out->arena, citation);
  json_open_object(out, NULL);
  json_number(out, "id", citation->id);
  json_text(out, "verdict", "verified");
  json_text(out, "rules", citation->checked.rules);
  json_count(out, "moves", citation->checked.moves);
  json_text(out, "theorem", citation->checked.theorem);
  json_text(out, "sha256", citation->digest.hex);
  json_text(out, "version", ACHIEVE_VERSION);
  json_text(out, "export_command", commands.export);
  json_text(out, "check_command", commands.check);
  json_end_line(out);
}

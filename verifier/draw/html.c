#include "draw/html.h"

#include <sha2.h>
#include <string.h>

static const char *const SCRIPTS[] = {
#include "page_script.inc"
    ,
#include "atlas_script.inc"
    , ""};
static const char *const STYLE =
#include "page_style.inc"
    ;

const char *html_prose(const Text *page, const char *text) {
  Text prose = text_new(page->arena);
  const char *rest = html(page, text);
  for (const char *open, *close; (open = strchr(rest, '`')) && (close = strchr(open + 1, '`'));
       rest = close + 1)
    text_format(&prose, "%.*s<code>%.*s</code>", (int)(open - rest), rest, (int)(close - open - 1),
                open + 1);
  text_add(&prose, rest);
  return prose.data;
}

const char *html_path(const Text *page, const char *path) {
  Text parts = text_new(page->arena);
  for (const char *at = html(page, path); *at;) {
    size_t length = strcspn(at, "/");
    length += at[length] == '/';
    text_format(&parts, "<span class=\"part\">%.*s</span>", (int)length, at);
    at += length;
  }
  return parts.data;
}

const char *path_as_link(Arena *arena, const char *path) {
  Text link = text_new(arena);
  for (const char *c = path; *c; c++) {
    bool is_plain = (*c >= 'a' && *c <= 'z') || (*c >= 'A' && *c <= 'Z') ||
                    (*c >= '0' && *c <= '9') || strchr("/._", *c) || (*c == '-' && c != path);
    if (is_plain) text_append(&link, c, 1);
    else text_format(&link, "%%%02X", (unsigned char)*c);
  }
  return link.data;
}

/* A Content-Security-Policy names a script by its hash in base 64. */
static const char *script_hash(Arena *arena, const char *script) {
  static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  uint8_t bytes[SHA256_DIGEST_LENGTH + 1] = {0}; /* the last digit is filled up with zeros */
  SHA2_CTX hash;
  SHA256Init(&hash);
  SHA256Update(&hash, (const uint8_t *)script, strlen(script));
  SHA256Final(bytes, &hash);
  char digits[SHA256_DIGEST_STRING_LENGTH] = "";
  for (int bit = 0; bit < 8 * SHA256_DIGEST_LENGTH; bit += 6)
    digits[bit / 6] = DIGITS[(bytes[bit / 8] << 8 | bytes[bit / 8 + 1]) >> (10 - bit % 8) & 63];
  return arena_format(arena, "%s=", digits);
}

const char *html_document(Arena *arena, const char *title, const char *body, PageScript script) {
  Text page = text_new(arena);
  text_format(&page,
              "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
              "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
              "script-src 'sha256-%s'; style-src 'unsafe-inline'; img-src data:; "
              "base-uri 'none'; form-action 'none'\">\n"
              "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
              "<link rel=\"icon\" href=\"data:,\">\n" /* or a browser asks the server for one */
              "<title>%s</title>\n<style>\n%s</style>\n</head>\n<body>\n%s"
              "<footer>Written by achieve " ACHIEVE_VERSION ".</footer>\n"
              "<script>%s</script>\n</body>\n</html>\n",
              script_hash(arena, SCRIPTS[script]), html(&page, title), STYLE, body,
              SCRIPTS[script]);
  return page.data;
}

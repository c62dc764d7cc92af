#include "search/checkpoint.h"

#include "base/files.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* A file has three lines and then the packed work. The first gives the version, the second is the
 * digest of all after it, and the third is the question. */
#define KIND "achieve-checkpoint "
#define FIRST_LINE KIND "1\n"
enum { LINE = sizeof(Digest), DIGEST_AT = sizeof FIRST_LINE - 1, QUESTION_AT = DIGEST_AT + LINE };

static void pack_line(Packer *packer, const Digest *digest) {
  pack_bytes(packer, digest->hex, LINE - 1);
  pack_bytes(packer, "\n", 1);
}

static void write_work(void *argument) {
  Checkpoint *checkpoint = argument;
  Packer packer = {checkpoint->scratch};
  pack_bytes(&packer, FIRST_LINE, DIGEST_AT);
  pack_line(&packer, &checkpoint->question); /* for now */
  pack_line(&packer, &checkpoint->question);
  checkpoint->pack(checkpoint->search, &packer);
  const char *text = (const char *)packer.data;
  Digest digest = digest_text(text + QUESTION_AT, packer.length - QUESTION_AT);
  memcpy(packer.data + DIGEST_AT, digest.hex, LINE - 1);
  achieve_diagnostic fault;
  arena_require(packer.arena, write_file(checkpoint->path, text, packer.length, &fault), &fault);
}

void checkpoint_save(Checkpoint *checkpoint) {
  arena_take_back(checkpoint->arena, checkpoint->reserve);
  checkpoint->status = arena_run(checkpoint->scratch, write_work, checkpoint, &checkpoint->fault);
  arena_clear(checkpoint->scratch);
  arena_set_aside(checkpoint->arena, checkpoint->reserve);
  checkpoint->saved_at = arena_seconds(checkpoint->arena);
}

void checkpoint_close(Checkpoint *checkpoint, bool saves) {
  arena_take_back(checkpoint->arena, checkpoint->reserve);
  checkpoint->reserve = 0;
  checkpoint->is_open = false;
  if (saves) checkpoint_save(checkpoint);
}

static bool starts_with(const char *text, size_t length, const char *start) {
  return length >= strlen(start) && memcmp(text, start, strlen(start)) == 0;
}

/* Why the text cannot be taken up, or NULL. */
static const char *obstacle(const Checkpoint *checkpoint, const char *text, size_t length) {
  if (!starts_with(text, length, KIND)) return "is not a checkpoint; choose another name";
  if (!starts_with(text, length, FIRST_LINE) && !starts_with(text, length, KIND "1\r"))
    return "is a checkpoint of another format than 1; use the achieve that wrote it, or choose "
           "another name";
  if (length < QUESTION_AT + LINE ||
      memcmp(digest_text(text + QUESTION_AT, length - QUESTION_AT).hex, text + DIGEST_AT,
             LINE - 1) != 0)
    return "is cut short or changed; copy it again as a binary file, or delete it to start afresh";
  if (memcmp(checkpoint->question.hex, text + QUESTION_AT, LINE - 1) != 0)
    return "is the checkpoint of another game, or of other --deep or --moves; repeat those, or "
           "choose another name";
  return NULL;
}

static const char TOO_LARGE[] = "it is too large for the memory limit";

static void read_work(void *argument) {
  Checkpoint *checkpoint = argument;
  Arena *arena = checkpoint->arena;
  char *text;
  size_t length;
  achieve_diagnostic fault;
  achieve_status status =
      read_file(checkpoint->path, arena_memory_limit(arena), &text, &length, &fault);
  if (status != ACHIEVE_OK)
    arena_fail(arena, status, NOWHERE, "%s: %s", checkpoint->path, fault.message);
  arena_defer(checkpoint->scratch, free, text);
  if (length > checkpoint->reserve) arena_fail(arena, ACHIEVE_UNKNOWN, NOWHERE, TOO_LARGE);
  const char *reason = obstacle(checkpoint, text, length);
  if (reason) BAD_INPUT(arena, NOWHERE, "%s %s", checkpoint->path, reason);
  Unpacker unpacker = {arena, (uint8_t *)text + QUESTION_AT + LINE, (uint8_t *)text + length};
  checkpoint->unpack(checkpoint->search, &unpacker);
  unpack_require(&unpacker, unpacker.at == unpacker.end);
  arena_clear(checkpoint->scratch);
}

/* The file's text takes the reserve meanwhile. */
static void take_up(Checkpoint *checkpoint, size_t size) {
  Arena *arena = checkpoint->arena;
  achieve_diagnostic limit;
  describe(&limit, TOO_LARGE);
  if (size > checkpoint->reserve || !arena_attempt(arena, read_work, checkpoint, &limit))
    arena_fail(arena, ACHIEVE_UNKNOWN, NOWHERE,
               "%s was not taken up, and is unchanged: %s; give higher limits", checkpoint->path,
               limit.message);
}

void checkpoint_open(Checkpoint *checkpoint) {
  checkpoint->scratch = arena_new_helper(checkpoint->arena);
  checkpoint->reserve = arena_memory_limit(checkpoint->arena) / 4;
  checkpoint->is_open = true;
  arena_set_aside(checkpoint->arena, checkpoint->reserve);
  struct stat info;
  bool exists = stat(checkpoint->path, &info) == 0;
  if (strcmp(checkpoint->path, "-") == 0 || (exists && !S_ISREG(info.st_mode)))
    BAD_INPUT(checkpoint->arena, NOWHERE, "--checkpoint takes the name of a plain file, not '%s'",
              checkpoint->path);
  if (exists && info.st_size) {
    take_up(checkpoint, (size_t)info.st_size);
    return;
  }
  checkpoint_save(checkpoint); /* so that a bad path shows now, and not after hours */
  arena_require(checkpoint->arena, checkpoint->status, &checkpoint->fault);
}

/* A result is one public call: its arena, what it found, and how that is worded. It lives until the
 * caller and every result made from it have let it go. */
#ifndef ACHIEVE_API_RESULT_H
#define ACHIEVE_API_RESULT_H

#include "api/settings.h"
#include "draw/subject.h"
#include "draw/verdict.h"

typedef struct {
  void (*text)(Text *out, const achieve_result *result); /* NULL to print the file */
  void (*json)(Text *out,
               const achieve_result *result); /* its fields; NULL to leave that to `text` */
  enum { WARNS_NEVER, WARNS_UNLESS_JSON, WARNS_ALWAYS } warnings; /* among the messages */
} Wording;

struct achieve_game {
  achieve_result *owner;
};

struct achieve_proof {
  achieve_result *owner;
};

struct achieve_result {
  achieve_report report; /* first, so that a report leads back to its result */
  bool has_report, has_failed;
  achieve_status status;
  achieve_diagnostic
      fault; /* the failure or the limit; outside the arena, which may be what ran out */

  Arena *arena;
  achieve_result *parent; /* the result that it was made from, or NULL */
  bool shares_arena;      /* with that */
  bool is_spoiled;        /* a limit has cut short some work on its subject */
  int references;
  double seconds;
  achieve_settings settings;     /* its texts last only during the call */
  const void *argument;          /* likewise */
  const int *at_least, *at_most; /* for progress, like the next; or NULL */
  const char *reached;
  const Prover *prover; /* while it is proving; or NULL */
  bool is_stopped;      /* `progress` has said no, which it need do only once */

  const char *name; /* of the input, for messages; or NULL */
  char *own_name, *input;
  Subject subject;          /* a certificate is read into it only when that is needed */
  KernelResult checked;     /* of such a certificate */
  const Strategy *strategy; /* for the subject's prover to be made again; or NULL */
  achieve_game game;
  achieve_proof proof;

  const char *file;
  size_t file_length;
  bool is_new_file;                  /* it must replace no other */
  char *written_to, *not_written_to; /* the second: for want of a win */
  const Wording *wording;
  void *details; /* for that */
  Arena *words;  /* apart from the limits */
};

typedef struct {
  void (*work)(achieve_result *result); /* it sets the status, unless that is ACHIEVE_OK */
  const achieve_settings *settings;     /* or NULL */
  const char *name;
  achieve_result *parent;
  bool shares_arena;
  const void *argument;
  bool has_own_input; /* so `name` counts, and not the parent's */
} Call;

/* Where the parent has failed, or has no game, so does this. */
achieve_result *result_of(Call call);
/* For a call on a game, which may be NULL. */
achieve_result *result_of_game(void (*work)(achieve_result *), achieve_game *game,
                               const achieve_settings *settings, const void *argument);
/* Does more work in a result that has not failed. False if it has, or does now. */
bool result_continue(achieve_result *result, void (*work)(achieve_result *), const void *argument);
/* For work on a game that leaves the parent as it is: a copy that allocates from this arena. */
GameFile result_own_game(achieve_result *result);
/* Tells the caller of the result's progress, and asks him. */
bool result_may_go_on(void *result);
void result_set_file(achieve_result *result, const char *text);
/* Keeps the result for as long as the arena. */
void result_defer_free(Arena *arena, achieve_result *result);

static inline const char *result_name(const achieve_result *result) {
  return result->name ? result->name : "achieve";
}

/* result_words.c */
/* The file, as text or as the field "text", unless it has been written. */
void add_result_file(Text *out, const achieve_result *result);
void json_file(Text *out, const achieve_result *result);
/* Gives the listener what `out` holds, and empties it. */
void result_tell(const achieve_result *result, Text *out);

#endif

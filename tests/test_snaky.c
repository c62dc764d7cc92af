/* Snaky card text: its grammar, its conversion, and the published proof where it is at hand. */
#include "support/support.h"

#include "kernel/kernel.h"
#include "proof/card_text.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PUBLISHED "../shared/data/snaky/snaky21.cards"
/* With five in a row along the top, (4,1) leaves two ways to finish: (3,1) and (5,1). */
#define FIVE "6 41 4:000 5:010\n"

typedef struct {
  Arena *arena;
  const char *cards, *certificate;
} Conversion;

static void convert_in_arena(void *argument) {
  Conversion *conversion = argument;
  Proof *proof = card_text_read(conversion->arena, conversion->cards, strlen(conversion->cards));
  conversion->certificate = format_text("%s", proof_write(proof).data);
}

static const char *convert(const char *cards) {
  Conversion conversion = {arena_new(&(achieve_options){0}), cards};
  achieve_diagnostic error = {0};
  achieve_status status = arena_run(conversion.arena, convert_in_arena, &conversion, &error);
  arena_free(conversion.arena);
  if (status != ACHIEVE_OK) fail_msg("%d:%d: %s", error.line, error.column, error.message);
  return conversion.certificate;
}

static KernelVerdict verdict_with(const char *certificate, const char *stones) {
  const char *text = replace_once(certificate, "claim", format_text("%s\nclaim", stones));
  KernelResult result = achieve_kernel_check(text, strlen(text), KERNEL_MAX_MEMORY);
  free(result.theorem);
  return result.verdict;
}

/* The last card has this height, and needs all of these stones and no others. */
static void assert_card(const char *cards, int height, const char *own) {
  const char *certificate = convert(cards);
  assert_contains(certificate, format_text("claim win-within %d\n", height));
  assert_int_equal(verdict_with(certificate, format_text("attacker %s", own)), KERNEL_VERIFIED);
  for (const char *at = own; *at; at += strspn(at, " ")) {
    const char *next = at + strcspn(at, " ");
    const char *fewer = format_text("attacker %.*s%s", (int)(at - own), own, next);
    assert_int_equal(verdict_with(certificate, strchr(own, ' ') ? fewer : ""), KERNEL_REJECTED);
    at = next;
  }
}

static Run check(const char *cards, const char *options) {
  write_scratch("t.cards", cards);
  return run("cd $SCRATCH; achieve check t.cards %s", options);
}

static void assert_fault(const char *cards, int status, const char *message) {
  Run result = check(cards, "");
  assert_status(result, status);
  assert_contains(status == 1 ? result.out : result.err, format_text("t.cards:%s", message));
}

static const char *published(void) {
  if (access(PUBLISHED, R_OK) != 0) {
    print_message("skipped: " PUBLISHED " is absent\n");
    skip();
  }
  return read_whole(PUBLISHED);
}

static const char *published_up_to(int card) {
  const char *text = published();
  return format_text("%.*s", (int)(strstr(text, format_text("\n%d ", card + 1)) - text), text);
}

static void cards_follow_the_rule(void **state) {
  (void)state;
  assert_contains(convert(FIVE), "board square 6 6\n");
  assert_card(FIVE, 2, "0,0 1,0 2,0 3,0 4,0");
  assert_card("6 41 5", 2, "0,0 1,0 2,0 3,0 3,1");
  assert_card(FIVE "7 41 6", 3, "0,0 1,0 2,0 3,0 4,0 3,1 5,1");
  assert_card("6 41 (41 4 5:010)", 3, "0,0 1,0 2,0 3,0 4,0 3,1 5,1");
}

static void a_child_that_no_reply_needs_still_counts(void **state) {
  (void)state;
  assert_card("6 41 4 5:055 5:010", 2, "0,0 1,0 2,0 3,0 4,0 5,5 6,5 7,5 8,5 8,6");
  assert_card("6 41 4 4:055 4 5:010", 2, "0,0 1,0 2,0 3,0 4,0 5,5 6,5 7,5 8,5 9,6");
}

static void each_symmetry_moves_a_card(void **state) {
  (void)state;
  const char *cards[][2] = {
      {"6 96 5:055", "5,5 6,5 7,5 8,5 8,6"}, {"6 69 5:155", "5,5 5,6 5,7 5,8 6,8"},
      {"6 16 5:255", "5,5 4,5 3,5 2,5 2,6"}, {"6 61 5:355", "5,5 5,4 5,3 5,2 6,2"},
      {"6 94 5:455", "5,5 6,5 7,5 8,5 8,4"}, {"6 49 5:555", "5,5 5,6 5,7 5,8 4,8"},
      {"6 14 5:655", "5,5 4,5 3,5 2,5 2,4"}, {"6 41 5:755", "5,5 5,4 5,3 5,2 4,2"}};
  for (size_t i = 0; i < sizeof cards / sizeof *cards; i++)
    assert_card(cards[i][0], 2, cards[i][1]);
}

static void the_board_grows_to_hold_every_card(void **state) {
  (void)state;
  const char *cards = "6 00 0:600\n"; /* from (-4,-1) to (0,0) */
  assert_contains(convert(cards), "board square 9 9\n");
  assert_card(cards, 2, "3,1 2,1 1,1 1,0 0,0");
  assert_fault(cards, 1,
               "1:1: rejected: the applied card needs an attacker's stone on cell (-4,-1)");
  assert_fault("6 00 0:0G0\n7 00 6:0G0\n8 00 7:0G0\n", 2,
               "3:6: error: the cards need a board of side 53, but the limit is 45");
}

static void malformed_text_is_an_error(void **state) {
  (void)state;
  const char *faults[][2] = {
      {"6", "1:2: error: expected the card's move, but found the end of the line"},
      {"6 41\r\n", "1:5: error: expected a child"},
      {"6 H1 4", "1:3: error: expected a cell's x (0 to 9 or A to G), but found 'H'"},
      {"6 4a 4", "1:4: error: expected a cell's y"},
      {"6 411 4", "1:5: error: expected a space, but found '1'"},
      {"6 41 4:800", "1:8: error: expected a symmetry (0 to 7)"},
      {"6 41 4:00", "1:10: error: expected a cell's y"},
      {"6 41 (00 4):000", "1:12: error: expected a space, but found ':'"},
      {"6 41 (00)", "1:9: error: expected a child"},
      {"6 41 (00 4\n)", "1:6: error: this '(' is not closed"},
      {"6 41 4)", "1:7: error: this ')' closes nothing"},
      {"6 41 \xC2\xA0",
       "1:6: error: expected a child (a card's number or '('), but found the byte"},
      {"6 41 4294967300", "1:6: error: this card number is too large"},
      {FIVE "\nend", "3:1: error: expected a card's number"}};
  for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
    assert_fault(faults[i][0], 2, faults[i][1]);
}

static void nesting_is_bounded(void **state) {
  (void)state;
  const char *body = "41 5";
  for (int depth = 0; depth < 8; depth++) body = format_text("41 (%s)", body);
  assert_card(format_text("6 %s", body), 10, "0,0 1,0 2,0 3,0 3,1");
  assert_fault(format_text("6 41 (%s)", body), 2, "1:38: error: inline cards are nested more than");
}

static void wrong_proofs_are_rejected(void **state) {
  (void)state;
  assert_fault(FIVE "8 00 6", 1, "2:1: rejected: this card should have the number 7");
  assert_fault(FIVE "7 00 6 7:100", 1, "2:8: rejected: there is no earlier card 7");
  assert_fault("\xEF\xBB\xBF\r\n" FIVE " \r\n7 00 6\r\n\r\n", 1,
               "4:1: rejected: the applied card needs an attacker's stone on cell (1,0)");
  Run result = check(FIVE, "--json --certificate never.cert");
  assert_contains(result.out, "\"rules\":\"weak\",\"moves\":null,\"line\":1,\"column\":1");
  assert_int_not_equal(access(scratch("never.cert"), F_OK), 0);
}

static void the_certificate_option_guards_its_files(void **state) {
  (void)state;
  assert_contains(check(FIVE, "--certificate ./t.cards").err, "would overwrite the input");
  assert_contains(check(FIVE, "t.cards --certificate out").err, "one FILE at a time");
  const char *file = "tests/certificates/verified/weak-rules.cert";
  assert_status(run("achieve check %s --certificate $SCRATCH/absent/out", file), 4);
  assert_status(run("achieve check %s --certificate $SCRATCH/copy", file), 0);
  assert_string_equal(read_whole(scratch("copy")), read_whole(file));
}

static void published_cards_are_as_described(void **state) {
  (void)state;
  assert_card(published_up_to(6), 2, "0,0 0,1 0,2 0,3 0,4");
  assert_card(published_up_to(311), 4, "0,1 1,1 2,1 4,0");
  assert_card(published_up_to(648), 15, "4,5");
}

static void the_published_proof_is_verified(void **state) {
  (void)state;
  Run result = check(published(), "--json --certificate snaky.cert");
  assert_status(result, 0);
  assert_contains(result.out, "\"rules\":\"weak\",\"moves\":21");
  assert_contains(result.out, "board square 17 17");
  assert_status(run("achieve-check $SCRATCH/snaky.cert"), 0);
  assert_status(run("(printf '\\357\\273\\277\\n'; sed 's/$/\\r\\n/' " PUBLISHED ") | "
                    "achieve check - --certificate $SCRATCH/again.cert"),
                0);
  assert_status(run("cmp $SCRATCH/snaky.cert $SCRATCH/again.cert"), 0);
}

static void damaged_copies_are_rejected(void **state) {
  (void)state;
  published();
  const char *edits[] = {"$d",            /* the last card is lost */
                         "100d",          /* or another */
                         "1s/ [^ ]*$//",  /* a child is lost */
                         "1s/:1/:0/",     /* or turned */
                         "$s/ 88 / 87 /", /* the first move changes */
                         "$s/$/ 0/"};     /* a child needs stones that were never played */
  for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
    Run result = run("sed '%s' " PUBLISHED " | achieve check -", edits[i]);
    assert_status(result, 1);
    assert_contains(result.out, ": rejected: ");
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(cards_follow_the_rule),
      cmocka_unit_test(a_child_that_no_reply_needs_still_counts),
      cmocka_unit_test(each_symmetry_moves_a_card),
      cmocka_unit_test(the_board_grows_to_hold_every_card),
      cmocka_unit_test(malformed_text_is_an_error),
      cmocka_unit_test(nesting_is_bounded),
      cmocka_unit_test(wrong_proofs_are_rejected),
      cmocka_unit_test(the_certificate_option_guards_its_files),
      cmocka_unit_test(published_cards_are_as_described),
      cmocka_unit_test(the_published_proof_is_verified),
      cmocka_unit_test(damaged_copies_are_rejected),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}

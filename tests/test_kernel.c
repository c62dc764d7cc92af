/* The kernel and achieve-check in one process: every word that they print for each sample, and
 * what they do when memory, input or output fails. tools/coverage.sh and tools/mutate_kernel.py
 * measure this test. After adding a sample, run tools/record_samples.sh and read the change. */
#include "support/injected.h"

#include <ctype.h>
#include <fcntl.h>
#include <glob.h>
#include <sys/mman.h>
#include <unistd.h>

#define SPECIFICATION "docs/certificates.md"
#define SAMPLES "tests/certificates/"
#define WIN SAMPLES "verified/weak-rules.cert"
#define ARGUMENTS(...) ((const char *[]){"achieve-check", __VA_ARGS__, NULL})

/* Runs achieve-check's main. Its standard output goes to `sink` if there is one. */
static Run run_main(const char **arguments, FILE *sink) {
  int count = 0;
  while (arguments[count]) count++;
  char *out = NULL, *err = NULL;
  size_t out_length, err_length;
  FILE *real_out = stdout, *real_err = stderr;
  stdout = sink ? sink : open_memstream(&out, &out_length);
  stderr = open_memstream(&err, &err_length);
  allocations = 0;
  Run result = {.status = achieve_check_main(count, (char **)arguments)};
  fclose(stdout);
  fclose(stderr);
  stdout = real_out;
  stderr = real_err;
  result.out = format_text("%s", out ? out : "");
  result.err = format_text("%s", err);
  free(out);
  free(err);
  assert_int_equal(live_blocks, 0);
  assert_int_equal(open_files, 0);
  return result;
}

static void assert_prints(const char **arguments, int status, const char *out, const char *err) {
  Run result = run_main(arguments, NULL);
  assert_status(result, status);
  assert_string_equal(result.out, out);
  assert_string_equal(result.err, err);
}

/* A path to the text. The file has no name, so a mutant that crashes leaves nothing behind. */
static const char *unnamed_file(const char *text) {
  static FILE *file;
  if (file) fclose(file);
  file = tmpfile();
  assert_non_null(file);
  fputs(text, file);
  assert_int_equal(fflush(file), 0);
  return format_text("/dev/fd/%d", fileno(file));
}

/* Checks a copy of the text that ends where readable memory does. */
static KernelResult check_at_edge(const char *text, size_t length) {
  enum { ROOM = 1 << 16 };
  static char *edge;
  if (!edge) {
    int zeros = open("/dev/zero", O_RDONLY);
    edge =
        (char *)mmap(NULL, 2 * (size_t)ROOM, PROT_READ | PROT_WRITE, MAP_PRIVATE, zeros, 0) + ROOM;
    assert_int_equal(mprotect(edge, ROOM, PROT_NONE), 0);
    close(zeros);
  }
  assert_true(length <= ROOM);
  KernelResult result =
      achieve_kernel_check(memcpy(edge - length, text, length), length, KERNEL_MAX_MEMORY);
  injected_free(result.theorem);
  result.theorem = NULL;
  assert_int_equal(live_blocks, 0);
  return result;
}

static int lift_limits(void **state) {
  (void)state;
  failing_allocation = 0;
  max_bytes = REAL_MAX_BYTES;
  max_memory = REAL_MAX_MEMORY;
  return 0;
}

static void each_sample_gets_its_recorded_result(void **state) {
  (void)state;
  size_t count = 0;
  for (const char *line = read_whole(SAMPLES "results.txt"); *line; count++) {
    const char *json = strchr(line, ' ') + 1, *next = strchr(json, '\n') + 1;
    const char *path = format_text(SAMPLES "%.*s", (int)(json - line) - 1, line);
    int status = *line == 'v' ? 0 : *line == 'r' ? 1 : 2; /* by its folder */
    assert_prints(ARGUMENTS("--json", path), status, format_text("%.*s", (int)(next - json), json),
                  "");
    line = next;
  }
  glob_t found;
  assert_int_equal(glob(SAMPLES "*/*.cert", GLOB_NOSORT, NULL, &found), 0);
  assert_int_equal(found.gl_pathc, count);
  globfree(&found);
}

static void a_file_cut_short_is_never_verified(void **state) {
  (void)state;
  const char *text =
      "\xEF\xBB\xBF #\n\nachieve-certificate 2\r\nrules weak\nturns AD\ngrid square\n"
      "cells -1,0 0,0\ngoal 0,0 1,0\nclaim no-win\nproof tree\ntree\n[0:1]\nend";
  for (size_t length = 0; length < strlen(text); length++) {
    KernelResult result = check_at_edge(text, length);
    assert_int_equal(result.verdict, KERNEL_ERROR);
    assert_null(strstr(result.fault, "CR alone"));
  }
  KernelResult whole = check_at_edge(text, strlen(text));
  assert_int_equal(whole.verdict, KERNEL_VERIFIED);
  assert_int_equal(whole.cells, 2);
}

static void only_the_cause_is_named(void **state) {
  (void)state;
  const struct {
    const char *text;
    size_t length;
    const char *fault;
  } files[] = {
      {"a", 1, "found 'a'"},
      {"achieve-certificate 1\nrules ", 28, "cut short"},
      {"\n ", 2, "end of the file"},
      {"#", 1, "end of the file"},
      {"#ab", 3, "end of the file"},
      {"a ", 2, "found 'a'"},
      {"\xFF\xFE", 2, "UTF-16"},
      {"\xFE\xFF\0a", 4, "UTF-16"},
      {"\xFF\xFE"
       "a",
       3, "UTF-16"},
      {"\xFE\xFF"
       "a",
       3, "UTF-16"},
      {"\xFF\xFD", 2, "byte 0xFF"},
      {"\xFF\xFF", 2, "byte 0xFF"},
      {"\xFE\xFE", 2, "byte 0xFE"},
      {"\0\0a", 3, "byte 0x00"},
      {"a\0", 2, "UTF-16"},
      {"\0a", 2, "UTF-16"},
      {"\xEF\xBB\xBE", 3, "byte 0xEF"},
      {"\xEF\xBB\xC0", 3, "byte 0xEF"},
      {"\xEF\xBB\xBF", 3, "cut short"},
      {"\rab", 3, "CR alone"},
      {"a\rb\n", 4, "CR alone"},
      {"a\r\n", 3, "found 'a'"},
      {"a\rb\nc", 5, "found 'a'"},
      {"\ra", 2, "found 'a'"},
  };
  for (size_t i = 0; i < sizeof files / sizeof *files; i++)
    assert_contains(check_at_edge(files[i].text, files[i].length).fault, files[i].fault);
}

static void a_win_alone_has_no_lower_bound(void **state) {
  (void)state;
  const char *text = read_whole(WIN);
  assert_int_equal(check_at_edge(text, strlen(text)).no_win_within, -1);
}

static bool is_finished(TreeWalk *tree, int step) {
  tree->step = step;
  if (setjmp(tree->kernel->stop)) return false;
  kernel_check_finished(tree, NULL);
  return true;
}

static void a_growing_table_keeps_exactly_the_finished_positions(void **state) {
  (void)state;
  static Kernel kernel = {.bitset_words = 1, .memory = SIZE_MAX};
  static TreeWalk tree = {.kernel = &kernel};
  enum { POSITIONS = 2000 };
  for (int step = 0; step < POSITIONS; step++) {
    assert_false(is_finished(&tree, step));
    kernel_finish_node(&tree);
  }
  for (int step = 0; step < POSITIONS; step++) assert_true(is_finished(&tree, step));
  free_blocks(&kernel);
}

/* Reads the game's lines, and on the plane the arena's. The caller frees the blocks. */
static void read_game_from(Kernel *kernel, const char *text) {
  *kernel = (Kernel){.format = 3, .memory = KERNEL_MAX_MEMORY};
  if (setjmp(kernel->stop)) fail_msg("%s", kernel->result.fault);
  kernel_start_reading(kernel, text, strlen(text));
  kernel_read_game(kernel);
  if (kernel->is_plane) kernel_read_arena(kernel);
}

/* The copies on a board round the arena, with ghosts for their far cells, are the defender's sets.
 */
static void check_defender_sets(const char *grid, const char *board, const char *goal, int middle) {
  static Kernel plane, wide;
  const char *head = format_text("rules strong\nturns alternate\ngrid %s\nboard", grid);
  const char *arena = "";
  for (int i = 0; i < 60; i++) /* so that the ghosts start a second word */
    arena =
        format_text("%s %d,%d", arena, (*grid == 's' ? middle : 0) + i % 8 - 4, middle + i / 8 - 4);
  read_game_from(&wide, format_text("%s %s\ngoal %s\n", head, board, goal));
  read_game_from(&plane, format_text("%s plane\ngoal %s\narena%s\nghosts 5\n", head, goal, arena));
  WinningSets *expected = kernel_allocate(&plane, sizeof *expected);
  for (int set = 0; set < wide.sets[ATTACKER]->count; set++) {
    uint64_t cells[MAX_WORDS] = {0};
    int ghost = plane.named_cells;
    FOR_EACH_BIT (cell, &wide, wide.sets[ATTACKER]->cells[set]) {
      int inside = kernel_find_cell(&plane, (CellName){.point = wide.point_of[cell]});
      add(cells, inside < 0 ? ghost++ : inside);
    }
    assert_true(kernel_find_set(&plane, plane.sets[DEFENDER], cells) >= 0);
    kernel_add_set(&plane, expected, cells);
  }
  assert_int_equal(plane.sets[DEFENDER]->count, expected->count);
  assert_int_equal(plane.bitset_words, 2);
  free_blocks(&plane);
  free_blocks(&wide);
}

static void in_an_arena_every_copy_gives_the_defender_a_set(void **state) {
  (void)state;
  check_defender_sets("square", "square 20 20", "0,0", 10);
  check_defender_sets("square", "square 20 20", "0,0 1,0 2,0 3,0 0,1", 10);
  check_defender_sets("hexagonal", "hexagon 14", "0,0 1,0 2,0 3,0 0,1", 0);
  check_defender_sets("triangular", "triangle 30", "0,0 1,0 2,0 3,0 0,1", 19);
}

static void text_goes_to_the_right_stream(void **state) {
  (void)state;
  const char *game = "rules weak\n  turns A\n  grid none\n  cells a\n  set a\n";
  const char *form = "achieve-certificate 1\n%sclaim win-within %d\nproof cards\n0 win 0\nend\n";
  assert_non_null(freopen(unnamed_file(format_text(form, game, 1)), "r", stdin));
  assert_prints(ARGUMENTS("-"), 0,
                format_text("verified: Under weak rules the attacker wins within 1 move in this "
                            "game of 1 cells and 1 sets:\n  %s",
                            game),
                "");
  assert_non_null(freopen(unnamed_file(format_text(form, game, 0)), "r", stdin));
  assert_prints(ARGUMENTS("-"), 1,
                "-:10:1: rejected: the cards need 1 moves, but the attacker has 0 left\n", "");
  assert_prints(ARGUMENTS("no \x1B[such\x7F"), 2, "",
                "no ?[such?: error: No such file or directory\n");
  assert_prints(ARGUMENTS("+"), 2, "", "+: error: No such file or directory\n");
  assert_prints(ARGUMENTS("tests"), 2, "", "tests: error: Is a directory\n");
  assert_prints(ARGUMENTS(NULL), 2, "", "achieve-check: error: give one certificate; see --help\n");
  assert_prints(ARGUMENTS("--a", "b", "--json"), 2,
                "{\"verdict\":\"error\",\"rules\":null,\"moves\":null,\"line\":0,\"column\":0,"
                "\"message\":\"give one certificate; see --help\"}\n",
                "");
  assert_prints(ARGUMENTS("--a"), 2, "", "--a: error: No such file or directory\n");
  assert_prints(ARGUMENTS(WIN, "--help"), 0, USAGE, "");
}

static void a_full_disk_is_exit_4(void **state) {
  (void)state;
  assert_status(run_main(ARGUMENTS(WIN), fopen("/dev/full", "w")), 4);
  assert_status(run_main(ARGUMENTS("--help"), fopen("/dev/full", "w")), 4);
}

/* A true certificate, padded with blank lines. */
static const char *file_of_size(size_t size) {
  const char *text = read_whole(WIN);
  return unnamed_file(format_text("%*s\n%s", (int)(size - strlen(text)) - 1, "", text));
}

static void any_failed_allocation_is_unknown(void **state) {
  (void)state;
  const char *paths[] = {SAMPLES "verified/image-node.cert", SAMPLES "verified/image.cert",
                         SAMPLES "verified/paving-of-bricks.cert", file_of_size(1 << 16)};
  for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
    failing_allocation = 0;
    assert_status(run_main(ARGUMENTS(paths[i]), NULL), 0);
    for (failing_allocation = allocations; failing_allocation; failing_allocation--) {
      Run result = run_main(ARGUMENTS(paths[i]), NULL);
      assert_status(result, 3);
      assert_string_equal(result.out, "");
      assert_contains(result.err, ": unknown: out of memory");
    }
  }
}

static void the_memory_limit_holds(void **state) {
  (void)state;
  assert_int_equal(REAL_MAX_MEMORY, 2147483648U);
  max_memory = 2 * sizeof(WinningSets);
  Run result = run_main(ARGUMENTS(WIN), NULL);
  assert_status(result, 3);
  assert_contains(result.err, "out of memory (the kernel may take 0 MiB)");
  max_memory += 4096;
  assert_status(run_main(ARGUMENTS(WIN), NULL), 0);
  static Kernel kernel = {.memory = 3 << 20};
  if (!setjmp(kernel.stop)) kernel_allocate(&kernel, 3 << 20);
  assert_contains(kernel.result.fault, "may take 3 MiB");
}

static void the_file_limit_holds(void **state) {
  (void)state;
  assert_int_equal(REAL_MAX_BYTES, 1073741824);
  max_bytes = 1 << 17;
  assert_status(run_main(ARGUMENTS(file_of_size(max_bytes)), NULL), 0);
  const char *form =
      "{\"verdict\":\"error\",\"rules\":null,\"moves\":null,\"line\":0,\"column\":%d,"
      "\"message\":\"the file is larger than 1 GiB\"}\n";
  const char *paths[] = {file_of_size(max_bytes + 1), "/dev/zero"};
  for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
    assert_prints(ARGUMENTS("--json", paths[i]), 2, format_text(form, 0), "");
    assert_int_equal(allocations, 0); /* refused unread */
    assert_non_null(freopen(paths[i], "r", stdin));
    assert_prints(ARGUMENTS("--json", "-"), 2, format_text(form, 1), "");
  }
}

static void a_pipe_is_read_from_its_start(void **state) {
  (void)state;
  const char *text = read_whole(WIN);
  int ends[2];
  assert_int_equal(pipe(ends), 0);
  assert_int_equal(write(ends[1], text, strlen(text)), strlen(text));
  close(ends[1]);
  assert_status(run_main(ARGUMENTS(format_text("/dev/fd/%d", ends[0])), NULL), 0);
  close(ends[0]);
}

static const char *kernel_source(void) {
  const char *source = "";
  glob_t found;
  assert_int_equal(glob("verifier/kernel/*.[ch]", 0, NULL, &found), 0);
  for (size_t i = 0; i < found.gl_pathc; i++)
    source = format_text("%s%s", source, read_whole(found.gl_pathv[i]));
  globfree(&found);
  return source;
}

/* A function is defined at the margin, with a brace where a declaration has its semicolon. */
static int count_definitions(const char *source, const char *name) {
  const char *opening = format_text("%s(", name);
  int count = 0;
  for (const char *at = source; (at = strstr(at + 1, opening));) {
    const char *line = at;
    while (line > source && line[-1] != '\n') line--;
    bool is_whole_name = at[-1] == ' ' || at[-1] == '*';
    count += is_whole_name && isalpha((unsigned char)*line) && *strpbrk(at, "{;") == '{';
  }
  return count;
}

/* The specification prints a rule's name as **`name`**. */
static void each_rule_has_one_function_of_its_name(void **state) {
  (void)state;
  const char *source = kernel_source();
  int rules = 0;
  for (const char *at = read_whole(SPECIFICATION); (at = strstr(at, "**`")); rules++) {
    at += strlen("**`");
    const char *name = format_text("%.*s", (int)strcspn(at, "`"), at);
    int count =
        count_definitions(source, name) + count_definitions(source, format_text("kernel_%s", name));
    if (count != 1) fail_msg("the kernel has %d functions for the rule %s", count, name);
  }
  assert_true(rules > 0);
}

/* test_certificates.c checks the two that have their first line. */
static void the_examples_without_a_first_line_are_verified(void **state) {
  (void)state;
  int examples = 0;
  for (const char *at = read_whole(SPECIFICATION); (at = strstr(at, "```\nrules ")); examples++) {
    at += strlen("```\n");
    const char *text = format_text("achieve-certificate 3\n%.*s", (int)strcspn(at, "`"), at);
    KernelResult result = check_at_edge(text, strlen(text));
    if (result.verdict != KERNEL_VERIFIED) fail_msg("%s\n%s", result.fault, text);
  }
  assert_true(examples > 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(text_goes_to_the_right_stream),
      cmocka_unit_test(only_the_cause_is_named),
      cmocka_unit_test(a_win_alone_has_no_lower_bound),
      cmocka_unit_test(a_growing_table_keeps_exactly_the_finished_positions),
      cmocka_unit_test(in_an_arena_every_copy_gives_the_defender_a_set),
      cmocka_unit_test(a_pipe_is_read_from_its_start),
      cmocka_unit_test(a_full_disk_is_exit_4),
      cmocka_unit_test_teardown(the_memory_limit_holds, lift_limits),
      cmocka_unit_test_teardown(the_file_limit_holds, lift_limits),
      cmocka_unit_test(each_sample_gets_its_recorded_result),
      cmocka_unit_test(a_file_cut_short_is_never_verified),
      cmocka_unit_test_teardown(any_failed_allocation_is_unknown, lift_limits),
      cmocka_unit_test(the_examples_without_a_first_line_are_verified),
      cmocka_unit_test(each_rule_has_one_function_of_its_name),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}

/* `make install` into a scratch folder, what it installs, and `make uninstall`. */
#include "achieve.h"
#include "support/support.h"

/* With spaces, as a user's folders may have. */
#define ROOT "\"$SCRATCH/a root\""
#define PREFIX "\"$SCRATCH/a root/opt/my games\""
#define Y PREFIX "/share/achieve/certificates/inagaki-matsuura/y.yaml"

/* `-o all` installs the build at hand, which other tests are using. */
static Run make(const char *arguments) {
  return run("env -u MAKEFLAGS make -s -o all BUILD=\"${ACHIEVE_BUILD:-build}\" DESTDIR=" ROOT
             " PREFIX='/opt/my games' %s",
             arguments);
}

/* Someone else's file and empty folder are there first. */
static int install(void **state) {
  (void)state;
  assert_status(run("mkdir -p " PREFIX "/bin " PREFIX "/include && touch " PREFIX "/bin/other"), 0);
  assert_status(make("install"), 0);
  return 0;
}

static void the_programs_verify_the_y_and_count_its_moves(void **state) {
  (void)state;
  Run result = run("cd $SCRATCH && PATH=" PREFIX "/bin && achieve verify --quiet " Y
                   " --certificate y.cert && achieve-check y.cert && achieve query moves");
  assert_status(result, 0);
  assert_contains(result.out, "verified: Under strong rules the attacker wins within 8 moves");
  assert_contains(result.out, "Hexagonal Y  Y      hexagon 5  strong  at most 8");
}

static void the_data_is_whole_and_the_docs_link_to_it(void **state) {
  (void)state;
  assert_status(run("for part in README.md NOTICES docs schemas certificates; do "
                    "diff -r -x index.html $part " PREFIX "/share/doc/achieve/$part || exit; done"),
                0);
  assert_status(run("cd " PREFIX
                    "/share && test -f achieve/atlas/index.html -a -f doc/achieve/atlas/table.tsv"),
                0);
  assert_string_equal(run("find " PREFIX "/share ! -perm -a+r").out, "");
}

static void the_example_builds_with_pkg_config(void **state) {
  (void)state;
  /* PKG_CONFIG_SYSROOT_DIR would move the system's libraries too, so the paths are edited. */
  assert_status(
      run("cd $SCRATCH && ln -s " PREFIX " usr && export PKG_CONFIG_PATH=usr/lib/pkgconfig"
          " && pkg-config --exact-version=" ACHIEVE_VERSION " achieve && "
          "sed -i 's|=/opt/my\\\\ games|='$SCRATCH/usr'|' usr/lib/pkgconfig/achieve.pc && "
          "${CC:-cc} $CFLAGS usr/share/doc/achieve/examples/verify.c -o verify "
          "$(pkg-config --cflags --libs achieve)"),
      0);
  Run result = run("$SCRATCH/verify " Y);
  assert_status(result, 0);
  assert_contains(result.out, "verified: Under strong rules the attacker wins within 8 moves");
  result = run("$SCRATCH/verify certificates/refuted/pygmalion-case-2.yaml");
  assert_status(result, 1);
  assert_contains(result.out, "\n  defender ");
  result = run("$SCRATCH/verify %s", write_scratch("bad.yaml", "format: 1\ngame: 3\n"));
  assert_status(result, 2);
  assert_contains(result.err, "bad.yaml:2:");
}

static void the_library_exports_the_headers_functions_alone(void **state) {
  (void)state;
  Run exported =
      run("nm -g --defined-only " PREFIX "/lib/libachieve.a | awk 'NF == 3 {print $3}' | sort");
  Run declared = run("grep -o 'achieve_[a-z_]*(' verifier/achieve.h | tr -d '(' | sort -u");
  assert_contains(declared.out, "achieve_verify\n");
  assert_string_equal(exported.out, declared.out);
  exported = run("nm -D --defined-only " PREFIX "/lib/libachieve.so | awk '{print $3}' | sort");
  assert_string_equal(exported.out, declared.out);
  assert_contains(run("readelf -d " PREFIX "/lib/libachieve.so").out, "soname: [libachieve.so.0]");
}

static void the_header_stands_alone_in_c_and_cxx(void **state) {
  (void)state;
  const char *user = write_scratch("user.c", "#include <achieve.h>\n"
                                             "int main(void) { achieve_report_free(NULL); }\n");
  const char *languages[] = {"c -std=c99", "c++ -std=c++11"};
  for (int i = 0; i < 2; i++) {
    Run result = run("${CC:-cc} -Wall -Wextra -Wpedantic -Werror -I" PREFIX "/include -x %s -c %s "
                     "-o $SCRATCH/user.o && nm -u $SCRATCH/user.o",
                     languages[i], user);
    assert_status(result, 0);
    assert_contains(result.out, " achieve_report_free\n");
  }
}

/* Of the options that the parsers accept, those that the file does not name. */
static const char *options_missing_from(const char *file) {
  Run result = run("names=$(grep -ohE '\"[a-z-]+\", (no|required)_argument' verifier/app/* | "
                   "cut -d'\"' -f2 | sort -u); [ \"$names\" ] || exit; text=$(cat %s); "
                   "for name in $names; do "
                   "case $text in *--$name[!a-z-]*) ;; *) echo $name; esac; done",
                   file);
  assert_status(result, 0);
  return result.out;
}

static void the_man_pages_have_every_option(void **state) {
  (void)state;
  Run result = run("groff -ww -man -Tascii -P-cbou " PREFIX "/share/man/man1/achieve*.1");
  assert_status(result, 0);
  assert_string_equal(result.err, "");
  assert_contains(result.out, "achieve query next (FILE | --id N) [MOVE...] [options]\n");
  assert_contains(result.out, "achieve-check [--json] CERTIFICATE\n");
  assert_contains(result.out, "/opt/my games/share/achieve/certificates\n");
  assert_string_equal(options_missing_from(write_scratch("pages", result.out)), "");
}

/* What bash offers for the last word. */
static const char *completions(const char *words) {
  return run("bash -c '. \"$0\"; COMP_WORDS=(\"$@\") COMP_CWORD=$(($# - 1)); _achieve \"$1\"; "
             "echo \"${COMPREPLY[*]}\"' " PREFIX "/share/bash-completion/completions/achieve %s",
             words)
      .out;
}

static void the_shells_complete_commands_options_and_values(void **state) {
  (void)state;
  const char *expected[][2] = {{"achieve s", "solve split show site\n"},
                               {"achieve --v", "--version\n"},
                               {"achieve solve y.yaml --fe", "--fewest\n"},
                               {"achieve verify READ", "README.md\n"},
                               {"achieve solve --moves READ", "\n"},
                               {"achieve convert --to ''", "pg yaml\n"},
                               {"achieve convert --to = p", "pg\n"},
                               {"achieve query moves --by ''", "game shape board case\n"},
                               {"achieve query next --t", "--time-limit\n"},
                               {"achieve atlas ch", "check\n"},
                               {"bin/achieve-check --j", "--json\n"}};
  for (size_t i = 0; i < sizeof expected / sizeof *expected; i++)
    assert_string_equal(completions(expected[i][0]), expected[i][1]);
  assert_string_equal(options_missing_from(PREFIX "/share/bash-completion/completions/achieve"),
                      "");
  assert_string_equal(options_missing_from(PREFIX "/share/zsh/site-functions/_achieve"), "");
  assert_status(run("zsh -n " PREFIX "/share/zsh/site-functions/_achieve"), 0);
}

static void the_package_has_the_headers_version(void **state) {
  (void)state;
  assert_contains(run("head -1 tools/debian/changelog").out, "achieve (" ACHIEVE_VERSION ")");
}

static void a_relative_prefix_is_refused(void **state) {
  (void)state;
  Run result = make("install PREFIX=local");
  assert_status(result, 2);
  assert_contains(result.err, "'local/' is not an absolute path");
}

static void uninstall_removes_all_that_is_ours_and_nothing_else(void **state) {
  (void)state;
  /* A second install replaces the first, with a file that only the earlier version had. */
  assert_status(run("cd " PREFIX " && touch bin/achieve-old share/achieve/atlas/mine.cert && "
                    "echo 'file /opt/my games/bin/achieve-old' >>share/achieve/manifest"),
                0);
  assert_status(make("install"), 0);
  assert_status(make("uninstall"), 0);
  assert_string_equal(run("cd " PREFIX " && find * | LC_ALL=C sort").out,
                      "bin\nbin/other\ninclude\nshare\nshare/achieve\nshare/achieve/atlas\n"
                      "share/achieve/atlas/mine.cert\n");
  Run again = make("uninstall");
  assert_status(again, 0);
  assert_contains(again.err, "nothing to do");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_programs_verify_the_y_and_count_its_moves),
      cmocka_unit_test(the_data_is_whole_and_the_docs_link_to_it),
      cmocka_unit_test(the_example_builds_with_pkg_config),
      cmocka_unit_test(the_library_exports_the_headers_functions_alone),
      cmocka_unit_test(the_header_stands_alone_in_c_and_cxx),
      cmocka_unit_test(the_man_pages_have_every_option),
      cmocka_unit_test(the_shells_complete_commands_options_and_values),
      cmocka_unit_test(the_package_has_the_headers_version),
      cmocka_unit_test(a_relative_prefix_is_refused),
      cmocka_unit_test(uninstall_removes_all_that_is_ours_and_nothing_else),
  };
  return cmocka_run_group_tests(tests, install, NULL);
}

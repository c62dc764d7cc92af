/* The build on other systems, as far as this one can stand in for them. */
#include "support/support.h"

#include <string.h>

#define MAKE "env -u MAKEFLAGS make -s --no-print-directory "
#define BUILT "\"${ACHIEVE_BUILD:-build}\""

/* Compiles the file that uses nauty and links the program, where pkg-config knows the other
 * libraries, and nauty by that name or not at all. Returns the libraries. */
static const char *build_with_nauty_as(const char *name) {
  assert_status(run("rm -rf $SCRATCH/pc $SCRATCH/build && mkdir $SCRATCH/pc && "
                    "for name in yaml-0.1 sqlite3 libmd libutf8proc zlib; do "
                    "cp $(pkg-config --variable=pcfiledir $name)/$name.pc $SCRATCH/pc; done"),
                0);
  if (name)
    write_scratch(
        format_text("pc/%s.pc", name),
        format_text("Name: n\nDescription: n\nVersion: 2\nLibs: -L/%s-folder -lnauty\n", name));
  Run result = run("export PKG_CONFIG_LIBDIR=$SCRATCH/pc PKG_CONFIG_PATH=; "
                   "object=$SCRATCH/build/verifier/game/incidence.o libraries=$(" MAKE "libraries) "
                   "&& " MAKE "BUILD=$SCRATCH/build CFLAGS=-O0 $object && "
                   "${CC:-cc} $CFLAGS $object " BUILT "/verifier/app/*.o " BUILT "/libachieve.a "
                   "$libraries -o $SCRATCH/build/achieve && echo $libraries");
  assert_status(result, 0);
  assert_status(run("$SCRATCH/build/achieve verify --no-db certificates/farrell-wright/*.yaml"), 0);
  return result.out;
}

static void nauty_is_found_by_either_name_or_none(void **state) {
  (void)state;
  assert_contains(build_with_nauty_as("nauty"), "-L/nauty-folder");
  assert_contains(build_with_nauty_as("libnauty"), "-L/libnauty-folder");
  assert_contains(build_with_nauty_as(NULL), "-lnauty");
}

static Run make_with_busybox(const char *target) {
  return run("python=$(python3 -c 'import sys; print(sys.executable)') make=$(command -v make); "
             "PATH=$SCRATCH/busybox; env -u MAKEFLAGS $make -s -o all BUILD=" BUILT
             " CC=true PYTHON=$python PREFIX=$SCRATCH/prefix %s",
             target);
}

static void busybox_installs_and_uninstalls(void **state) {
  (void)state;
  /* As in /usr/local on Debian, one of the folders is a link. */
  assert_status(run("cd $SCRATCH && mkdir -p busybox prefix/share prefix/man && "
                    "ln -s ../man prefix/share && busybox --install -s busybox"),
                0);
  Run result = make_with_busybox("install");
  assert_status(result, 0);
  assert_string_equal(result.err, "");
  assert_status(run("diff -r -x index.html certificates/atlas "
                    "$SCRATCH/prefix/share/doc/achieve/atlas && cd $SCRATCH/prefix "
                    "&& bin/achieve --version && test -s man/man1/achieve.1"),
                0);
  assert_status(make_with_busybox("uninstall"), 0);
  assert_string_equal(run("cd $SCRATCH/prefix && find * | LC_ALL=C sort").out,
                      "man\nshare\nshare/man\n");
}

/* Those that BusyBox or glibc would let pass. */
static void no_spelling_is_used_that_macos_lacks(void **state) {
  (void)state;
  Run result =
      run("grep -rnIE 'nproc|mapfile|xargs.* -r|\\b(cp|rm|rmdir) .*--[a-z]|sed -i|st_.tim\\b|"
          "_(XOPEN|POSIX_C)_SOURCE' Makefile tools/packaging tools/setup.sh verifier");
  assert_string_equal(result.out, "");
  assert_status(result, 1);
}

static void the_commands_for_macos_need_no_gnu_tools(void **state) {
  (void)state;
  Run result = run(MAKE "-n BUILD=$SCRATCH/mac TARGET=arm64-apple-darwin23");
  assert_status(result, 0);
  assert_contains(result.out, " -lc++ ");
  assert_contains(result.out, "-exported_symbol");
  const char *absent[] = {"objcopy", "stdc++", "popcnt"};
  for (int i = 0; i < 3; i++) assert_null(strstr(result.out, absent[i]));
}

/* setup.sh where CaDiCaL and zsh are missing, and apt offers that package. Nothing is installed:
 * the script sees only these stand-ins. */
static Run set_up(const char *offered, const char *compiler) {
  assert_status(run("rm -rf $SCRATCH/apt && mkdir $SCRATCH/apt"), 0);
  write_scratch("apt/id", "#!/bin/sh\necho 0\n");
  write_scratch("apt/apt-cache", format_text("#!/bin/sh\necho '%s - a package'\n", offered));
  write_scratch("apt/apt-get", "#!/bin/sh\necho \"$*\" >>$SCRATCH/apt/log\n");
  write_scratch("apt/dpkg-query", "#!/bin/sh\ncase $4 in zsh | libcadical-dev)\n"
                                  "  grep -q $4 $SCRATCH/apt/log || exit; esac\n"
                                  "echo install ok installed\n");
  return run("chmod +x $SCRATCH/apt/* && for name in cat env grep; do "
             "ln -s $(command -v $name) $SCRATCH/apt; done && "
             "PATH=$SCRATCH/apt CC=%s tools/setup.sh test",
             compiler);
}

static void setup_says_what_to_do_without_a_package_of_cadical(void **state) {
  (void)state;
  Run result = set_up("other", "false");
  assert_status(result, 1);
  assert_contains(result.err, "this system offers no libcadical-dev");
  assert_contains(result.err, "./configure && make");
  assert_contains(read_whole(scratch("apt/log")), "recommends zsh\n");

  assert_status(set_up("other", "true"), 0); /* the compiler now finds the header */
  assert_contains(read_whole(scratch("apt/log")), "recommends zsh\n");
  assert_status(set_up("libcadical-dev", "false"), 0);
  assert_contains(read_whole(scratch("apt/log")), "recommends zsh libcadical-dev\n");
}

static void each_linked_library_has_a_notice(void **state) {
  (void)state;
  Run result = run("for flag in $(" MAKE "libraries); do case $flag in -lm) ;; -l*) "
                   "name=${flag#-l}; name=${name%%3}; "
                   "grep -qiE \"^(lib)?${name%%++}\" NOTICES || echo $name >&2; echo $name;; "
                   "esac; done");
  assert_contains(result.out, "cadical\n");
  assert_string_equal(result.err, "");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(nauty_is_found_by_either_name_or_none),
      cmocka_unit_test(busybox_installs_and_uninstalls),
      cmocka_unit_test(no_spelling_is_used_that_macos_lacks),
      cmocka_unit_test(the_commands_for_macos_need_no_gnu_tools),
      cmocka_unit_test(setup_says_what_to_do_without_a_package_of_cadical),
      cmocka_unit_test(each_linked_library_has_a_notice),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}

/* achieve show */
#include "app/app.h"

#include <sys/ioctl.h>
#include <unistd.h>

static const char USAGE[] =
    "usage: achieve show FILE [--html | --svg | --tikz] [options]\n"
    "Draws a game, a strategy, its counterexample or a certificate (- is standard input).\n\n"
    "  --html                one page, with a board on which to play against the proof\n"
    "  --svg                 one picture\n"
    "  --tikz                a LaTeX document\n"
    "  --depth N             draw N levels of cases (default: as many as stay readable)\n"
    "  --case PATH           draw only that case or lemma, and its cases\n"
    "  --bare                only that case's figure, or the opening: cropped, with no words\n"
    "  --out FILE            write it there (default: standard output)\n" SOURCE_USAGE
    "  --json                print one JSON object, which holds the text unless --out is given\n\n"
    "exit: 0 drawn, a counterexample too; 1 the certificate is rejected, 2 bad usage or input,\n"
    "      3 a limit was reached, 4 the file could not be written\n";

static const struct option OPTIONS[] = {{"svg", no_argument, NULL, OWN},
                                        {"tikz", no_argument, NULL, OWN},
                                        {"html", no_argument, NULL, OWN},
                                        {"depth", required_argument, NULL, SETTING},
                                        {"case", required_argument, NULL, SETTING},
                                        {"bare", no_argument, NULL, SETTING},
                                        {"out", required_argument, NULL, OWN},
                                        SOURCE_OPTIONS,
                                        {NULL, 0, NULL, 0}};

/* False if more than one is asked for. */
static bool choose_form(const Arguments *arguments) {
  static const char *const FORMS[] = {"svg", "tikz", "html"};
  int chosen = 0;
  for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++) {
    if (!option(arguments, FORMS[i])) continue;
    set(arguments, "form", FORMS[i]);
    chosen++;
  }
  return chosen <= 1;
}

static void fit_terminal(const Arguments *arguments) {
  struct winsize size = {0};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || !size.ws_col) return;
  char columns[8];
  snprintf(columns, sizeof columns, "%d", size.ws_col);
  set(arguments, "columns", columns);
}

static int run(Arguments *arguments) {
  const char *file = *arguments->words, *out = output_path(arguments);
  if (!choose_form(arguments))
    return refuse(arguments, "give only one of --html, --svg and --tikz");
  if (arguments->word_count + !!option(arguments, "id") != 1)
    return refuse(arguments,
                  "name one file, or a stored result with --id; see `achieve show --help`");
  if (file && option(arguments, "db"))
    return refuse(arguments, "--db goes with --id, in place of a file");
  if (achieve_is_same_file(out, file ? file : database_path(arguments)))
    return refuse(arguments, "--out would overwrite the input; choose another name");
  if (!out && !option(arguments, "json")) fit_terminal(arguments);
  achieve_result *subject = examine_source(arguments),
                 *drawing = achieve_draw(subject, arguments->settings);
  achieve_result_free(subject);
  return finish_with_file(arguments, drawing, NULL, out);
}

const Command SHOW = {USAGE, OPTIONS, run};

/* The line of progress that a long call shows on a terminal. */
#include "app/app.h"

#include <inttypes.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* A cell's name may hold anything, so the line stops at the first character that is not plain. It
 * must not wrap, or the next would not replace it. */
static void print_status(const char *line) {
  struct winsize size = {0};
  int width = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : 80,
      length = 0;
  while (length < width - 1 && line[length] >= ' ' && line[length] <= '~') length++;
  fprintf(stderr, "\r%.*s\033[K", length, line);
  fflush(stderr);
}

static bool show_progress(const achieve_progress *progress, void *context) {
  Meter *meter = context;
  if (!meter->is_terminal || progress->seconds < meter->next_seconds) return !is_interrupted();
  char win[40] = "", bound[40] = "", line[400];
  if (progress->at_most) snprintf(win, sizeof win, "a win within %d, ", progress->at_most);
  if (progress->at_least)
    snprintf(bound, sizeof bound, "no win within %d; ", progress->at_least - 1);
  snprintf(line, sizeof line, "%.0f s: %s%s%" PRIu64 " million positions%s%s", progress->seconds,
           win, bound, progress->positions / 1000000, *progress->reached ? "; " : "",
           progress->reached);
  print_status(line);
  meter->is_shown = true;
  meter->next_seconds = progress->seconds + 0.25;
  return !is_interrupted();
}

void meter_start(Meter *meter, const Arguments *arguments) {
  *meter = (Meter){isatty(STDERR_FILENO), false, 0.5};
  achieve_set_progress(arguments->settings, show_progress, meter);
}

void meter_stop(const Meter *meter, const Arguments *arguments) {
  achieve_set_progress(arguments->settings, NULL, NULL);
  if (meter->is_shown) fputs("\r\033[K", stderr);
  fflush(stderr);
}

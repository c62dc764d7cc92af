/* Converts card text, asks the kernel, and gives its answer in the card text's terms. */
#include "certificate/snaky.h"

#include "certificate/snaky_cards.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  Job *job;
  const char *text;
  size_t length;
  KernelResult result;
  char *certificate;
} Check;

/* A fault in no card of the certificate is the root's. */
static Mark place_of_line(const SnakyProof *proof, const SnakyCertificate *certificate, int line) {
  int index = line - certificate->first_card_line;
  return proof->cards[index >= 0 && index < proof->count ? index : proof->count - 1].mark;
}

/* The kernel names a cell by its number, which card text does not have. */
static const char *respell_cell(Job *job, const SnakyProof *proof, const char *fault) {
  const char *word = strstr(fault, "cell ");
  if (!word) return fault;
  const char *digits = word + strlen("cell ");
  char *rest = NULL;
  long cell = strtol(digits, &rest, 10);
  if (rest == digits) return fault;
  return job_format(job, "%.*s(%ld,%ld)%s", (int)(digits - fault), fault,
                    proof->origin.x + cell % proof->side, proof->origin.y + cell / proof->side,
                    rest);
}

static void convert_and_check(void *argument) {
  Check *check = argument;
  Job *job = check->job;
  SnakyProof proof = snaky_read(job, check->text, check->length);
  SnakyCertificate certificate = snaky_write(job, &proof);
  KernelResult result = achieve_kernel_check(certificate.text.data, certificate.text.length);
  if (result.verdict != KERNEL_VERIFIED)
    job_fail(job, (achieve_status)result.verdict, place_of_line(&proof, &certificate, result.line),
             "%s", respell_cell(job, &proof, result.fault));
  check->certificate = strdup(certificate.text.data);
  if (!check->certificate) {
    free(result.theorem);
    job_fail(job, ACHIEVE_UNKNOWN, NOWHERE, "out of memory");
  }
  check->result = result;
}

KernelResult snaky_check(const char *text, size_t length, char **certificate) {
  Check check = {job_new(&(achieve_options){0}), text, length};
  achieve_diagnostic error = {.message = "out of memory"};
  achieve_status status =
      check.job ? job_run(check.job, convert_and_check, &check, &error) : ACHIEVE_UNKNOWN;
  job_free(check.job);
  *certificate = check.certificate;
  if (status == ACHIEVE_OK) return check.result;
  KernelResult result = {.verdict = (KernelVerdict)status,
                         .line = error.line,
                         .column = error.column,
                         .rules = "weak"};
  snprintf(result.fault, sizeof result.fault, "%.*s", (int)sizeof result.fault - 1, error.message);
  return result;
}

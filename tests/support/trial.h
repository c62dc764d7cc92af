/* One seeded round of a property test. ACHIEVE_TEST_ROUNDS multiplies the number of rounds, and
 * ACHIEVE_TEST_SEED sets the first seed. A failure prints its seed and its input. */
#ifndef ACHIEVE_TEST_TRIAL_H
#define ACHIEVE_TEST_TRIAL_H

#include "achieve.h"
#include "kernel/kernel.h"
#include "plan.h"
#include "support.h"

typedef struct {
  long seed;
  Dice dice;
  Toy toy;
  Plan plan;
  char *text; /* the input under test, which the trial frees */
} Trial;

void run_trials(int rounds, void (*round)(Trial *, void *counts), void *counts);
void trial_set_text(Trial *trial, char *text);
void trial_expect(const Trial *trial, bool holds, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* Fails unless there is a verdict and any counterexample is a legal game. The caller frees it. */
achieve_report *trial_verify(const Trial *trial, achieve_options options);
/* The kernel's verdict on the text. If ACHIEVE_TEST_PROVED names achieve-proved, that must agree.
 */
KernelVerdict trial_check(const Trial *trial);
/* Where the counterexample ends. */
Position trial_replay(const Trial *trial, const achieve_refutation *refutation);
/* Keeps a property from holding because nothing tested it. */
void expect_often(const char *what, int count, int least);

#endif

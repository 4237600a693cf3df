#pragma once

#include "core/intcode/machine/machine.h"

typedef struct
{
  IntcodeStatus status;
  guint64 steps;
  gboolean wrapped;
  gboolean rewrote_code; /* it ran a word that it had changed */
  guint64 trace_steps;
} ReferenceResult;

/* Runs @program on a naive machine that shares no code with ours, and asserts that ours does just
 * the same in runs of @slice steps, by a trace, and a step at a time. The inputs are 0, 1, 2 and so
 * on. */
ReferenceResult reference_check (const IntcodeProgram *program, guint64 max_steps, guint slice);

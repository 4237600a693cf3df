/* The fastest way to run, for a program that goes the same few ways over and over, as a game does.
 */
#pragma once

#include "core/intcode/machine/machine.h"

typedef struct _IntcodeTrace IntcodeTrace;

/* Until it is freed, @machine must not be run or written to by other means. It may be fed. */
IntcodeTrace *intcode_trace_new (IntcodeMachine *machine);
void intcode_trace_free (IntcodeTrace *self);

/* As intcode_run(), but it may go up to a few thousand instructions past @steps. */
IntcodeStatus intcode_trace_run (IntcodeTrace *self, guint64 steps, IntcodeOutput *output);
/* Whether the program has done something for which intcode_run() had to take over. */
gboolean intcode_trace_is_abandoned (const IntcodeTrace *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IntcodeTrace, intcode_trace_free)

/* The fastest way to run, for a program that goes the same few ways over and over, as a game does.
 */
#pragma once

#include "core/intcode/machine.h"

typedef struct _IntcodeTrail IntcodeTrail;

/* Until it is freed, @machine must not be run or written to by other means. It may be fed. */
IntcodeTrail *intcode_trail_new (IntcodeMachine *machine);
void intcode_trail_free (IntcodeTrail *self);

/* As intcode_run(), but it may go up to a few thousand instructions past @steps. */
IntcodeStatus intcode_trail_run (IntcodeTrail *self, guint64 steps, IntcodeOutput *output);
/* Whether the program has done something for which intcode_run() had to take over. */
gboolean intcode_trail_is_abandoned (const IntcodeTrail *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IntcodeTrail, intcode_trail_free)

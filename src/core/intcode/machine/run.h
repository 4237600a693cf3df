/* The fast way to run a machine. It falls back on intcode_machine_step() for whatever is rare. */
#pragma once

#include "core/intcode/machine/machine.h"

/* Runs at most @max_steps instructions, adding to @output, which must have room for a value.
 * Returns INTCODE_RUNNING where it stopped because either was used up. */
IntcodeStatus intcode_run (IntcodeMachine *self, guint64 max_steps, IntcodeOutput *output);

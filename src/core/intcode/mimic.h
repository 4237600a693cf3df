/* An Intcode machine as people write them, with any of their mistakes. For Test My Solver. */
#pragma once

#include "core/base/trial/exam.h"
#include "core/intcode/program.h"

/* NULL past the last. */
const SolventMistake *intcode_mimic_get_mistake (guint index);

/* The last output of @program on the machine of @suspect, or SOLVENT_PROBE_NO_ANSWER where there is
 * none, or the machine crashes or runs on. It is for programs of a few hundred steps. */
gint64
intcode_mimic_run (const IntcodeProgram *program, gint64 input, const SolventSuspect *suspect);

/* An Intcode machine as people write them, with any of their mistakes. For Test My Solver. */
#pragma once

#include "core/diagnosis/test-suite.h"
#include "core/intcode/machine/program.h"

/* NULL past the last. */
const SolventMistake *intcode_faulty_solver_get_mistake (guint index);

/* The last output of @program on the machine of @hypothesis, or SOLVENT_TEST_CASE_NO_ANSWER where
 * there is none, or the machine crashes or runs on. It is for programs of a few hundred steps. */
gint64 intcode_faulty_solver_run (const IntcodeProgram *program,
                                  gint64 input,
                                  const SolventHypothesis *hypothesis);

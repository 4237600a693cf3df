/* Test My Solver for this puzzle. A probe's content is a CrucibleMap. */
#pragma once

#include "core/base/trial/exam.h"

extern const SolventExam crucible_exam;

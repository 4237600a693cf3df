/* Test My Solver for this puzzle. */
#pragma once

#include "core/base/trial/exam.h"

extern const SolventExam arcade_exam;

/* Test My Solver for a bare machine. */
#pragma once

#include "core/base/trial/exam.h"

extern const SolventExam intcode_exam;

/* Test My Solver for this puzzle. */
#pragma once

#include "core/diagnosis/test-suite.h"

extern const SolventTestSuite arcade_test_suite;

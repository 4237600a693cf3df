/* Test My Solver for this puzzle. A test case's content is a CrucibleMap. */
#pragma once

#include "core/diagnosis/test-suite.h"

extern const SolventTestSuite crucible_test_suite;

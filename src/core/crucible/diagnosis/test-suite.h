/* Test My Solver for this puzzle. A test case's content is a CrucibleMap. */
#pragma once

#include "core/crucible/rules/map.h"
#include "core/diagnosis/test-suite.h"

extern const SolventTestSuite crucible_test_suite;

/* The map of one of its test cases, which owns it. */
CrucibleMap *crucible_test_suite_get_map (const SolventTestCase *test_case);

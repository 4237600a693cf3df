/* Test My Solver for a bare machine. */
#pragma once

#include "core/diagnosis/test-suite.h"

extern const SolventTestSuite intcode_test_suite;

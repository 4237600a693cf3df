/* Test My Solver as a dialogue: copy a small input, run your solver, type what it printed. */
#pragma once

#include "core/diagnosis/test-suite.h"

#include <adwaita.h>

#define SOLVENT_TYPE_TESTER (solvent_tester_get_type ())
G_DECLARE_FINAL_TYPE (SolventTester, solvent_tester, SOLVENT, TESTER, AdwBin)

/* Puts a failing input on its page. */
typedef void (*SolventTesterOpenFunc) (GtkWidget *page, const SolventTestCase *test_case);

/* The user may switch to the @other test suite. That and @open may be NULL. */
void solvent_tester_present (GtkWidget *page,
                             const SolventTestSuite *suite,
                             const SolventTestSuite *other,
                             SolventTesterOpenFunc open);

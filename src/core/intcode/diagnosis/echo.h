/* Finds out which numbers a solver gives to a program, by a program that puts its input out again
 * in a form that nothing else that a solver prints has. */
#pragma once

#include "core/diagnosis/test-suite.h"

/* As long as the program in @own_text, unless that is NULL or no program. It comes with a number
 * that no solver has written into it. */
SolventTestCase *intcode_echo_new (const char *own_text);
/* Sets the fixed values of @setup by what the solver @printed: to none, where it took the number
 * that came with the program. Returns FALSE, and changes nothing, where that shows no echo. */
gboolean intcode_echo_read (const char *printed, SolventTestSetup *setup);

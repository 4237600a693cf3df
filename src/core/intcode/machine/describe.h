/* What a machine did, in words that the app and the command line share. */
#pragma once

#include "core/intcode/machine/machine.h"

/* Sets @error to the place and cause of the fault that @machine stands on. Returns FALSE. */
gboolean intcode_describe_fault (const IntcodeMachine *machine, GError **error);
/* The warning that arithmetic wrapped, which the caller frees; NULL where none did. */
char *intcode_describe_wrap (const IntcodeMachine *machine);

/* Appends the operands' values and the outcome, such as "7 + 1 = 8 -> [380]", in every locale. */
void intcode_describe_effect (const IntcodeStep *step, GString *out);
/* Appends a line of a trace, with no newline. @base is the relative base before @step. @writes adds
 * a last column. */
void intcode_describe_step (const IntcodeStep *step, gint64 base, gboolean writes, GString *out);

/* Appends an output as ASCII; a value that is no printable character, as a number on its own line.
 */
void intcode_describe_ascii (gint64 value, GString *out);

/* From assembly source to a program. docs/intcode.md describes the language. */
#pragma once

#include "core/intcode/assembly/names.h"
#include "core/intcode/machine/program.h"

IntcodeProgram *intcode_assemble (const char *source, GError **error);
/* The same, and adds its labels to @labels, as far as they have room. */
IntcodeProgram *intcode_assemble_named (const char *source, IntcodeNames *labels, GError **error);

/* Whether @text starts as assembly source does, mistakes and all. */
gboolean intcode_assemble_recognises (const char *text);

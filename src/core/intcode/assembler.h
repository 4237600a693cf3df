/* From assembly source to a program, and back. docs/intcode.md describes the language. */
#pragma once

#include "core/intcode/program.h"

IntcodeProgram *intcode_assemble (const char *source, GError **error);

/* Source that assembles to exactly @program. The caller frees it. */
char *intcode_disassemble (const IntcodeProgram *program);

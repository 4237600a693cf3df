/* From assembly source to a program. docs/intcode.md describes the language. */
#pragma once

#include "core/intcode/program.h"

IntcodeProgram *intcode_assemble (const char *source, GError **error);

/* From a program back to assembly source. */
#pragma once

#include "core/intcode/program.h"

/* Source that assembles to exactly @program. The caller frees it. */
char *intcode_disassemble (const IntcodeProgram *program);

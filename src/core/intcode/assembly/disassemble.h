/* From a program back to assembly source. */
#pragma once

#include "core/intcode/assembly/names.h"
#include "core/intcode/machine/program.h"

/* Source that assembles to exactly @program. The caller frees it. */
char *intcode_disassemble (const IntcodeProgram *program);
/* The same, with @names as its labels. */
char *intcode_disassemble_named (const IntcodeProgram *program, const IntcodeNames *names);

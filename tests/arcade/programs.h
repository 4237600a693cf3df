/* Programs for the tests. The caller unrefs each. */
#pragma once

#include "core/base/random.h"
#include "core/intcode/machine/program.h"

IntcodeProgram *program_from_source (const char *source);
/* The bundled game. */
IntcodeProgram *program_flask (void);
/* Mostly valid instructions that read, write and jump within the program itself. */
IntcodeProgram *program_random (SolventRandom *random);
/* The same, but it nearly always goes round for ever, and only now and then rewrites itself. */
IntcodeProgram *program_random_loop (SolventRandom *random);

/* From assembly source to a program, and back. docs/intcode.md describes the language. */
#pragma once

#include "intcode/instruction.h"
#include "intcode/program.h"

IntcodeProgram *intcode_assemble (const char *source, GError **error);

/* Source that assembles to exactly @program. The caller frees it. */
char *intcode_disassemble (const IntcodeProgram *program);

/* Whether the words at @address are best shown as @instruction and not as data. Nothing can know
 * this for certain. @after_code says that the instruction before can run on into them. */
gboolean intcode_guess_instruction (IntcodeInstruction *instruction,
                                    const gint64 *words,
                                    gsize length,
                                    gsize address,
                                    gboolean after_code);
/* FALSE for a halt, and for a jump that is always taken. */
gboolean intcode_instruction_runs_on (const IntcodeInstruction *instruction);

/* What a program asks of the machine that runs it, so that a machine for day 5 is not tested on
 * what only day 9 needs. */
#pragma once

#include "core/intcode/machine/program.h"

/* Besides these, the bit at an opcode's number stands for that opcode. */
typedef enum
{
  INTCODE_DEMANDS_RELATIVE_MODE = 1 << 10,
  INTCODE_DEMANDS_MORE_MEMORY = 1 << 11,  /* than the program's length */
  INTCODE_DEMANDS_WIDE_NUMBERS = 1 << 12, /* of more than 32 bits */
  INTCODE_DEMANDS_SEVERAL_OUTPUTS = 1 << 13,
  INTCODE_DEMANDS_ZERO_ANSWER = 1 << 14,
  INTCODE_DEMANDS_ALL = (1 << 15) - 1,
} IntcodeDemands;

/* Runs @program, and sets @output to its last. Returns FALSE where it puts out nothing, or does not
 * halt within the @count @inputs and a few million steps. */
gboolean intcode_demands_measure (const IntcodeProgram *program,
                                  const gint64 *inputs,
                                  guint count,
                                  IntcodeDemands *demands,
                                  gint64 *output);

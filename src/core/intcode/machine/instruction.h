/* The instruction set: what a word of memory means, and how an instruction is written. */
#pragma once

#include <glib.h>

#define INTCODE_MAX_OPERANDS 3
/* The largest first word that has no needless digits. */
#define INTCODE_LARGEST_INSTRUCTION 22208

typedef enum
{
  INTCODE_ADD = 1,
  INTCODE_MULTIPLY = 2,
  INTCODE_INPUT = 3,
  INTCODE_OUTPUT = 4,
  INTCODE_JUMP_IF_NONZERO = 5,
  INTCODE_JUMP_IF_ZERO = 6,
  INTCODE_LESS_THAN = 7,
  INTCODE_EQUALS = 8,
  INTCODE_ADJUST_BASE = 9,
  INTCODE_HALT = 99,
} IntcodeOpcode;

typedef enum
{
  INTCODE_POSITION = 0,
  INTCODE_IMMEDIATE = 1,
  INTCODE_RELATIVE = 2,
} IntcodeMode;

typedef enum
{
  INTCODE_FAULT_NONE,
  INTCODE_FAULT_OPCODE,
  INTCODE_FAULT_MODE,
  INTCODE_FAULT_IMMEDIATE_WRITE,
  INTCODE_FAULT_ADDRESS,
  INTCODE_FAULT_JUMP,
  INTCODE_FAULT_MEMORY, /* the system had none to give */
} IntcodeFault;

typedef struct
{
  IntcodeOpcode opcode;
  const char *mnemonic;
  guint operand_count;
  gboolean writes; /* to its last operand */
} IntcodeOperation;

typedef struct
{
  const IntcodeOperation *operation;
  IntcodeMode modes[INTCODE_MAX_OPERANDS];
  gint64 parameters[INTCODE_MAX_OPERANDS];
} IntcodeInstruction;

/* NULL where there is none. */
const IntcodeOperation *intcode_instruction_find_operation (const char *mnemonic);

/* Reads the instruction at @address. Words past @length are 0, and mode digits past the last
 * operand's are ignored. */
IntcodeFault intcode_instruction_decode (IntcodeInstruction *self,
                                         const gint64 *words,
                                         gsize length,
                                         gsize address);
/* The first word of the instruction. */
gint64 intcode_instruction_encode (const IntcodeInstruction *self);

static inline gboolean
intcode_instruction_is_jump (const IntcodeInstruction *self)
{
  return self->operation->opcode == INTCODE_JUMP_IF_NONZERO ||
         self->operation->opcode == INTCODE_JUMP_IF_ZERO;
}

/* Appends "add [380], 1, [rb-2]". Where there are @names, each that is not NULL stands for that
 * operand's parameter. */
void
intcode_instruction_format (const IntcodeInstruction *self, const char *const *names, GString *out);

/* The Intcode machine.
 *
 * It runs in two ways that give the same results. intcode_machine_step() says all that one
 * instruction does, for the debugger. intcode_run() is fast, and falls back on the step
 * for whatever is rare. A fault leaves the machine as it was, on the faulty instruction. */
#pragma once

#include "core/intcode/machine/instruction.h"
#include "core/intcode/machine/program.h"

/* Zeroes kept after memory's last word, so that reading an instruction needs no check. */
#define INTCODE_MEMORY_PADDING (1 + INTCODE_MAX_OPERANDS)

typedef enum
{
  INTCODE_RUNNING,
  INTCODE_NEEDS_INPUT,
  INTCODE_HALTED,
  INTCODE_FAULTED,
} IntcodeStatus;

/* Anyone may read the members. Only these functions change them. */
typedef struct
{
  gint64 *memory;
  gsize size; /* addresses from here on read as 0 */
  gsize ip;
  gint64 base;
  guint64 steps; /* instructions carried out, the halt among them */
  gint64 input;
  gboolean has_input;
  gboolean halted;
  gboolean out_of_memory;
  gssize first_wrap; /* the address of the first instruction that overflowed, or -1 */
} IntcodeMachine;

/* What one instruction does. */
typedef struct
{
  gsize ip;
  gint64 word;
  IntcodeInstruction instruction;
  gint64 addresses[INTCODE_MAX_OPERANDS]; /* of the operands that are not immediate */
  gint64 values[INTCODE_MAX_OPERANDS];    /* of those that are read */
  gint64 result;                          /* what is written or output, or the new base */
  gssize written;                         /* the address, or -1 */
  gsize next_ip;
  gboolean jumps;
  gboolean wraps;
  IntcodeFault fault;
  gint64 bad_address;
} IntcodeStep;

/* Room for a run's output. */
typedef struct
{
  gint64 *values;
  gsize capacity;
  gsize count;
} IntcodeOutput;

void intcode_machine_init (IntcodeMachine *self, const IntcodeProgram *program);
void intcode_machine_init_copy (IntcodeMachine *self, const IntcodeMachine *other);
void intcode_machine_clear (IntcodeMachine *self);

static inline gint64
intcode_machine_read (const IntcodeMachine *self, gsize address)
{
  return address < self->size ? self->memory[address] : 0;
}

/* @address is below INTCODE_ADDRESS_LIMIT. Fails only where the system is out of memory. */
gboolean intcode_machine_write (IntcodeMachine *self, gsize address, gint64 value);

/* Gives the value that the next input instruction will take. */
static inline void
intcode_machine_feed (IntcodeMachine *self, gint64 value)
{
  self->input = value;
  self->has_input = TRUE;
}

/* Works out the next instruction without carrying it out. INTCODE_RUNNING means that it can be. */
IntcodeStatus intcode_machine_peek (const IntcodeMachine *self, IntcodeStep *step);
/* The same, and carries it out where it returns INTCODE_RUNNING. */
IntcodeStatus intcode_machine_step (IntcodeMachine *self, IntcodeStep *step);

/* TRUE only where the machine will soon be just as it is now, with no input or output between,
 * so that it can never do anything else. Takes about a millisecond. */
gboolean intcode_machine_is_looping (const IntcodeMachine *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IntcodeMachine, intcode_machine_clear)

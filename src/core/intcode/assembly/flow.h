/* Which words of a program are code, found by following its jumps and calls. */
#pragma once

#include "core/intcode/assembly/names.h"
#include "core/intcode/machine/instruction.h"

/* Words past this many are not looked at, and so pass for data. */
#define INTCODE_FLOW_WORDS (1 << 18)

typedef enum
{
  INTCODE_FLOW_STARTS = 1 << 0,  /* the first word of an instruction */
  INTCODE_FLOW_OPERAND = 1 << 1, /* any other */
  INTCODE_FLOW_JUMPED_TO = 1 << 2,
  INTCODE_FLOW_CALLED = 1 << 3,
  INTCODE_FLOW_ENTRY = 1 << 4,
} IntcodeFlowMark;

typedef struct
{
  guint8 *marks;
  gsize length;
} IntcodeFlow;

/* Follows the code from address 0, and from @entry, which no instruction may cover. Code that
 * neither leads to is looked for in the first @guessed words. */
void intcode_flow_init (
    IntcodeFlow *self, const gint64 *words, gsize length, gsize entry, gsize guessed);
void intcode_flow_clear (IntcodeFlow *self);

static inline gboolean
intcode_flow_has (const IntcodeFlow *self, gsize address, IntcodeFlowMark mark)
{
  return address < self->length && (self->marks[address] & mark) != 0;
}

/* The name of @address, or "L393" for code that is jumped to, or NULL. The caller frees it. */
char *intcode_flow_get_label (const IntcodeFlow *self, const IntcodeNames *names, gsize address);
/* Appends @instruction, with names and labels for the addresses in it. */
void intcode_flow_format (const IntcodeFlow *self,
                          const IntcodeNames *names,
                          const IntcodeInstruction *instruction,
                          GString *out);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IntcodeFlow, intcode_flow_clear)

/* The simple operations, or ops, of which a trace is made, and the loop that runs them. */
#pragma once

#include "core/intcode/machine/machine.h"

typedef enum
{
  INTCODE_TRACE_OP_COPY, /* to = a */
  INTCODE_TRACE_OP_ADD,  /* to = a + b, as for the next three */
  INTCODE_TRACE_OP_MULTIPLY,
  INTCODE_TRACE_OP_LESS_THAN,
  INTCODE_TRACE_OP_EQUALS,
  INTCODE_TRACE_OP_ADD_ON, /* an add whose a is what the op before, which is arithmetic, wrote */
  INTCODE_TRACE_OP_FETCH,  /* to = the word at a + value */
  INTCODE_TRACE_OP_PUT,    /* the word at a + value = b */
  INTCODE_TRACE_OP_INPUT,  /* to = the input */
  INTCODE_TRACE_OP_OUTPUT, /* of a */
  INTCODE_TRACE_OP_EXPECT, /* goes to the other unless a == value */
  INTCODE_TRACE_OP_EXPECT_NONZERO,
  INTCODE_TRACE_OP_JOIN, /* goes to the other */
  INTCODE_TRACE_OP_END,
  INTCODE_TRACE_OP_KINDS,
} IntcodeTraceOpKind;

typedef struct _IntcodeTraceOp IntcodeTraceOp;
struct _IntcodeTraceOp
{
  IntcodeTraceOpKind kind;
  const gint64 *a, *b;
  gint64 *to;
  gint64 value;
  IntcodeTraceOp *other; /* NULL until it is needed */
  guint pair;            /* this kind and the next op's */

  /* The machine before the op's instruction. Only differences between clocks mean anything. */
  guint ip;
  guint clock;
  gint64 base;
};

static inline gboolean
intcode_trace_op_is_arithmetic (const IntcodeTraceOp *self)
{
  return self->kind == INTCODE_TRACE_OP_ADD || self->kind == INTCODE_TRACE_OP_MULTIPLY ||
         self->kind == INTCODE_TRACE_OP_ADD_ON;
}

/* Ops lie in an array, so @self must have one before it, and one after. */
void intcode_trace_op_set_kind (IntcodeTraceOp *self, IntcodeTraceOpKind kind);

/* Runs the ops from @self on, where @machine stands. Returns the first that cannot be run, or a
 * join once @last_step has passed, and leaves @machine on that op's instruction. A put cannot write
 * to a word for which @trusted is set. */
IntcodeTraceOp *intcode_trace_op_follow (IntcodeTraceOp *self,
                                         IntcodeMachine *machine,
                                         const guint8 *trusted,
                                         guint64 last_step,
                                         IntcodeOutput *output);

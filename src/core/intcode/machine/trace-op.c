/* An op takes less time than the jump to its handler. So there is a handler for each pair of
 * kinds, which runs two ops: a comparison and the test of its result, for one. */
#include "core/intcode/machine/trace-op.h"

/* GCC would merge the handlers' endings, and with them what the processor has learnt. */
#ifndef __clang__
#pragma GCC optimize("no-crossjumping", "no-gcse", "no-tree-tail-merge", "align-jumps=32")
#endif

void
intcode_trace_op_set_kind (IntcodeTraceOp *self, IntcodeTraceOpKind kind)
{
  self->kind = kind;
  self[-1].pair = self[-1].kind * INTCODE_TRACE_OP_KINDS + kind;
  self->pair = kind * INTCODE_TRACE_OP_KINDS + INTCODE_TRACE_OP_END;
}

/* clang-format off */

#define REQUIRE(condition) if (__builtin_expect_with_probability (!(condition), 1, 0.0)) goto leave
#define DISPATCH { goto *handlers[op->pair]; }
#define BRANCH { offset += (gint64) op->clock - op->other->clock; op = op->other; DISPATCH; }
#define EXPECT(condition) if (!(condition)) { REQUIRE (op->other != NULL); BRANCH }
#define ADDRESS address = (guint64) *op->a + op->value; REQUIRE (address < size)

#define DO_COPY *op->to = *op->a
#define DO_ADD REQUIRE (!__builtin_add_overflow (*op->a, *op->b, &result)); *op->to = result
#define DO_MULTIPLY REQUIRE (!__builtin_mul_overflow (*op->a, *op->b, &result)); *op->to = result
#define DO_ADD_ON REQUIRE (!__builtin_add_overflow (result, *op->b, &result)); *op->to = result
#define DO_LESS_THAN *op->to = *op->a < *op->b
#define DO_EQUALS *op->to = *op->a == *op->b
#define DO_FETCH ADDRESS; *op->to = memory[address]
#define DO_PUT ADDRESS; REQUIRE (!trusted[address]); memory[address] = *op->b
#define DO_INPUT REQUIRE (machine->has_input); *op->to = machine->input; machine->has_input = FALSE
#define DO_OUTPUT REQUIRE (out < full); *out++ = *op->a
#define DO_EXPECT EXPECT (*op->a == op->value)
#define DO_EXPECT_NONZERO EXPECT (*op->a != 0)
#define DO_JOIN REQUIRE (offset + op->clock < last_step); BRANCH
#define DO_END goto leave

/* X (first, second) for every pair of kinds. */
#define AFTER(X, a) \
  X (a, COPY) X (a, ADD) X (a, MULTIPLY) X (a, LESS_THAN) X (a, EQUALS) X (a, FETCH) X (a, PUT) \
  X (a, INPUT) X (a, OUTPUT) X (a, EXPECT) X (a, EXPECT_NONZERO) X (a, JOIN) X (a, END) \
  X (a, ADD_ON)
#define EACH_PAIR(X) \
  AFTER (X, COPY) AFTER (X, ADD) AFTER (X, MULTIPLY) AFTER (X, LESS_THAN) AFTER (X, EQUALS) \
  AFTER (X, FETCH) AFTER (X, PUT) AFTER (X, INPUT) AFTER (X, OUTPUT) AFTER (X, EXPECT) \
  AFTER (X, EXPECT_NONZERO) AFTER (X, JOIN) AFTER (X, END) AFTER (X, ADD_ON)

#define TABLE_ENTRY(a, b) [INTCODE_TRACE_OP_##a * INTCODE_TRACE_OP_KINDS + INTCODE_TRACE_OP_##b] = &&do_##a##_##b,
#define HANDLER(a, b) do_##a##_##b: DO_##a; op++; DO_##b; op++; DISPATCH;

IntcodeTraceOp *
intcode_trace_op_follow (IntcodeTraceOp *self, IntcodeMachine *machine, const guint8 *trusted,
                     guint64 last_step, IntcodeOutput *output)
{
  static const void *const handlers[] = { EACH_PAIR (TABLE_ENTRY) };
  gint64 *const memory = machine->memory;
  const gsize size = machine->size;
  gint64 *out = output->values + output->count;
  const gint64 *const full = output->values + output->capacity;
  IntcodeTraceOp *op = self;
  guint64 offset = machine->steps - op->clock; /* from an op's clock to the machine's steps */
  guint64 address;
  gint64 result = op->kind == INTCODE_TRACE_OP_ADD_ON ? *op->a : 0;

  DISPATCH;
  EACH_PAIR (HANDLER)

leave:
  machine->ip = op->ip;
  machine->base = op->base;
  machine->steps = offset + op->clock;
  output->count = out - output->values;
  return op;
}

/* clang-format on */

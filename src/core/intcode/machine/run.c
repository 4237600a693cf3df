/* The fast way to run: direct threading, with one handler for each combination of opcode and modes.
 *
 * An instruction's first word indexes a table of handlers, so nothing is decoded and nothing is
 * cached, and a program that rewrites itself needs no care. Each handler ends in a jump of its own,
 * which lets the processor learn what follows what. A handler does only the common case. On meeting
 * anything else (an address past memory's end, an overflow, an odd word) it leaves before it has
 * changed a thing, and intcode_machine_step() carries out that one instruction. */
#include "core/intcode/machine/run.h"

/* GCC would merge the handlers' endings, and with them what the processor has learnt. */
#ifndef __clang__
#pragma GCC optimize("no-crossjumping", "no-gcse", "no-tree-tail-merge", "align-jumps=32")
#endif

/* clang-format off */

/* Operand @n of the instruction at ip, in each mode. */
#define CELL(address) (*({ guint64 at = (address); REQUIRE (at < size); memory + at; }))
#define OPERAND_0(n) CELL (ip[n])
#define OPERAND_1(n) ip[n]
#define OPERAND_2(n) CELL ((guint64) base + (guint64) ip[n])

#define REQUIRE(condition) if (__builtin_expect_with_probability (!(condition), 1, 0.0)) goto leave
#define DISPATCH \
  REQUIRE ((guint64) *ip <= INTCODE_LARGEST_INSTRUCTION); \
  goto *(void *) ((char *) &&leave + handlers[*ip])
#define CONTINUE_AT(next) ip = (next); REQUIRE (--steps_left > 0); DISPATCH

/* The handlers, for operands in the modes a, b and c. */
#define STORE(c) OPERAND_##c (3) = result; CONTINUE_AT (ip + 4)
#define ARITHMETIC(overflows, a, b, c) \
  REQUIRE (!overflows (OPERAND_##a (1), OPERAND_##b (2), &result)); STORE (c)
#define COMPARISON(relation, a, b, c) \
  result = OPERAND_##a (1); result = result relation OPERAND_##b (2); STORE (c)
#define JUMP_IF(condition, b) \
  if (condition) { result = OPERAND_##b (2); CONTINUE_AT (&CELL (result)); } CONTINUE_AT (ip + 3)

#define DO_1(a, b, c) ARITHMETIC (__builtin_add_overflow, a, b, c)
#define DO_2(a, b, c) ARITHMETIC (__builtin_mul_overflow, a, b, c)
#define DO_3(a, b, c) \
  REQUIRE (self->has_input); OPERAND_##a (1) = self->input; self->has_input = FALSE; \
  CONTINUE_AT (ip + 2)
#define DO_4(a, b, c) \
  REQUIRE (out < last_out); result = OPERAND_##a (1); *out++ = result; CONTINUE_AT (ip + 2)
#define DO_5(a, b, c) JUMP_IF (OPERAND_##a (1) != 0, b)
#define DO_6(a, b, c) JUMP_IF (OPERAND_##a (1) == 0, b)
#define DO_7(a, b, c) COMPARISON (<, a, b, c)
#define DO_8(a, b, c) COMPARISON (==, a, b, c)
#define DO_9(a, b, c) \
  REQUIRE (!__builtin_add_overflow (base, OPERAND_##a (1), &result)); base = result; \
  CONTINUE_AT (ip + 2)

/* X (opcode, a, b, c) for every valid instruction but the halt. */
#define READS_ONE(X, op, b, c) X (op, 0, b, c) X (op, 1, b, c) X (op, 2, b, c)
#define READS_TWO(X, op, c) READS_ONE (X, op, 0, c) READS_ONE (X, op, 1, c) READS_ONE (X, op, 2, c)
#define COMPUTES(X, op) READS_TWO (X, op, 0) READS_TWO (X, op, 2)
#define EACH_INSTRUCTION(X) \
  COMPUTES (X, 1) COMPUTES (X, 2) X (3, 0, 0, 0) X (3, 2, 0, 0) READS_ONE (X, 4, 0, 0) \
  READS_TWO (X, 5, 0) READS_TWO (X, 6, 0) COMPUTES (X, 7) COMPUTES (X, 8) READS_ONE (X, 9, 0, 0)

/* Offsets, not addresses: the table needs no relocation, and its gaps lead to "leave". */
#define TABLE_ENTRY(op, a, b, c) \
  [(op) + 100 * (a) + 1000 * (b) + 10000 * (c)] = (char *) &&do_##op##a##b##c - (char *) &&leave,
#define HANDLER(op, a, b, c) do_##op##a##b##c: DO_##op (a, b, c);

/* Stops short of the output that would fill @output, so that the caller's step ends the run. */
static __attribute__ ((noinline)) void
run_common_cases (IntcodeMachine *self, guint64 max_steps, IntcodeOutput *output)
{
  static const gint32 handlers[INTCODE_LARGEST_INSTRUCTION + 1] = { EACH_INSTRUCTION (TABLE_ENTRY) };
  gint64 *const memory = self->memory;
  const gsize size = self->size;
  const gint64 *ip = memory + self->ip;
  gint64 base = self->base;
  gint64 *out = output->values + output->count;
  const gint64 *const last_out = output->values + output->capacity - 1;
  guint64 steps_left = max_steps;
  gint64 result;

  DISPATCH;
  EACH_INSTRUCTION (HANDLER)

leave:
  self->ip = ip - memory;
  self->base = base;
  self->steps += max_steps - steps_left;
  output->count = out - output->values;
}

/* clang-format on */

IntcodeStatus
intcode_run (IntcodeMachine *self, guint64 max_steps, IntcodeOutput *output)
{
  guint64 start = self->steps;

  while (!self->halted && self->steps - start < max_steps && output->count < output->capacity)
    {
      IntcodeStatus status;
      IntcodeStep step;

      if (self->ip < self->size)
        run_common_cases (self, max_steps - (self->steps - start), output);
      if (self->steps - start == max_steps)
        break;

      /* Every frame of a game ends by waiting for input, so that case skips the slow step. */
      if (!self->has_input && intcode_machine_read (self, self->ip) == INTCODE_INPUT &&
          (guint64) self->memory[self->ip + 1] < self->size)
        return INTCODE_NEEDS_INPUT;

      status = intcode_machine_step (self, &step);
      if (status != INTCODE_RUNNING)
        return status;
      if (step.instruction.operation->opcode == INTCODE_OUTPUT)
        output->values[output->count++] = step.result;
    }
  return self->halted ? INTCODE_HALTED : INTCODE_RUNNING;
}

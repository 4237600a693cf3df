/* The first time that the machine goes some way, its instructions are laid down as a row of simple
 * ops, and from then on it follows those. The relative base is taken to be what it was, so each
 * operand is a pointer that was checked once, and calls and changes of base need no op at all.
 *
 * Whatever else could be different next time, such as a jump's condition or a return address, gets
 * a guard. Where a guard fails, another row branches off. A row ends where it meets an older one.
 *
 * Programs rewrite themselves, so a word of code is trusted only if no op writes to it. The
 * others are guarded, or read afresh. When a trusted word is about to be written after all, the
 * trace starts again, without trusting that word. Nothing is ever undone: on anything else that is
 * rare, the trace is abandoned before that instruction, for intcode_run(). */
#include "core/intcode/machine/trace.h"

#include "core/intcode/machine/run.h"
#include "core/intcode/machine/trace-op.h"

#define MOST_OPS 8192
#define MOST_OPS_AN_INSTRUCTION 8
#define MOST_STARTS 16

struct _IntcodeTrace
{
  IntcodeMachine *machine;
  guint8 *trusted; /* a flag for each word, as is the next */
  guint8 *written;
  guint starts;

  IntcodeTraceOp *ops; /* the first is never run */
  IntcodeTraceOp *end;
  IntcodeTraceOp *at; /* NULL once abandoned */
  GHashTable *heads;  /* the ops that follow a decision, by their instruction and base */
  gboolean has_decided;
  gint64 operands[INTCODE_MAX_OPERANDS]; /* whose addresses vary */
};

static guint
hash_place (gconstpointer op)
{
  return ((const IntcodeTraceOp *) op)->ip * 31 + (guint) ((const IntcodeTraceOp *) op)->base;
}

static gboolean
is_same_place (gconstpointer first, gconstpointer second)
{
  const IntcodeTraceOp *a = first, *b = second;

  return a->ip == b->ip && a->base == b->base;
}

static void
start (IntcodeTrace *self)
{
  self->starts++;
  g_free (self->trusted);
  self->trusted = g_malloc0 (self->machine->size);
  g_hash_table_remove_all (self->heads);
  self->has_decided = FALSE;
  self->at = self->end = self->ops + 1;
  self->ops[0] = self->ops[1] = (IntcodeTraceOp){ INTCODE_TRACE_OP_END, .ip = self->machine->ip,
                                                  .base = self->machine->base };
  intcode_trace_op_set_kind (self->end, INTCODE_TRACE_OP_END);
}

IntcodeTrace *
intcode_trace_new (IntcodeMachine *machine)
{
  IntcodeTrace *self = g_new0 (IntcodeTrace, 1);

  self->machine = machine;
  self->written = g_malloc0 (machine->size);
  self->ops = g_new (IntcodeTraceOp, MOST_OPS + MOST_OPS_AN_INSTRUCTION + 1);
  self->heads = g_hash_table_new (hash_place, is_same_place);
  start (self);
  return self;
}

void
intcode_trace_free (IntcodeTrace *self)
{
  g_hash_table_unref (self->heads);
  g_free (self->ops);
  g_free (self->trusted);
  g_free (self->written);
  g_free (self);
}

gboolean
intcode_trace_is_abandoned (const IntcodeTrace *self)
{
  return self->at == NULL;
}

static void
lay (IntcodeTrace *self, IntcodeTraceOp op)
{
  self->end[1] = *self->end;
  op.base = self->end->base;
  op.ip = self->end->ip;
  op.clock = self->end->clock;
  *self->end = op;
  intcode_trace_op_set_kind (self->end++, op.kind);
}

static gboolean
trust (IntcodeTrace *self, gsize address)
{
  return self->trusted[address] = !self->written[address];
}

/* The op that reaches the operand @index, where that has an address which varies. */
static IntcodeTraceOp
reach (const IntcodeTrace *self, const IntcodeStep *step, guint index, IntcodeTraceOpKind kind)
{
  gboolean is_relative = step->instruction.modes[index] == INTCODE_RELATIVE;

  return (IntcodeTraceOp){ kind, self->machine->memory + step->ip + 1 + index,
                           .value = is_relative ? self->machine->base : 0 };
}

static const gint64 *
find_source (IntcodeTrace *self, const IntcodeStep *step, guint index)
{
  IntcodeTraceOp fetch = reach (self, step, index, INTCODE_TRACE_OP_FETCH);

  if (step->instruction.modes[index] == INTCODE_IMMEDIATE)
    return fetch.a;
  if (trust (self, step->ip + 1 + index))
    return self->machine->memory + step->addresses[index];
  fetch.to = &self->operands[index];
  lay (self, fetch);
  return fetch.to;
}

static gboolean
is_constant (IntcodeTrace *self, const IntcodeStep *step, guint index)
{
  return step->instruction.modes[index] == INTCODE_IMMEDIATE && trust (self, step->ip + 1 + index);
}

static void
pin_operand (IntcodeTrace *self, const IntcodeStep *step, guint index)
{
  if (!is_constant (self, step, index))
    lay (self, (IntcodeTraceOp){ INTCODE_TRACE_OP_EXPECT, find_source (self, step, index),
                                 .value = step->values[index] });
}

static gboolean
lay_write (IntcodeTrace *self, const IntcodeStep *step, IntcodeTraceOp op)
{
  guint index = step->instruction.operation->operand_count - 1;
  IntcodeTraceOp put = reach (self, step, index, INTCODE_TRACE_OP_PUT);

  if (trust (self, step->ip + 1 + index))
    {
      if (self->trusted[step->written])
        return FALSE;
      self->written[step->written] = TRUE;
      op.to = self->machine->memory + step->written;
      lay (self, op);
      return TRUE;
    }
  put.b = op.to = &self->operands[index];
  lay (self, op);
  lay (self, put);
  return op.kind != INTCODE_TRACE_OP_INPUT; /* which could not be taken back if the put failed */
}

/* Intcode has no instruction that copies, so programs add 0 or multiply by 1. */
static gboolean
lay_calculation (IntcodeTrace *self, const IntcodeStep *step, IntcodeTraceOpKind kind)
{
  const gint64 *a = find_source (self, step, 0), *b = find_source (self, step, 1);
  const gint64 *sum = intcode_trace_op_is_arithmetic (self->end - 1) ? self->end[-1].to : NULL;

  for (guint i = 0; i < 2 && (kind == INTCODE_TRACE_OP_ADD || kind == INTCODE_TRACE_OP_MULTIPLY);
       i++)
    if (step->values[i] == (kind == INTCODE_TRACE_OP_MULTIPLY) && is_constant (self, step, i))
      return lay_write (self, step, (IntcodeTraceOp){ INTCODE_TRACE_OP_COPY, i == 0 ? b : a });
  if (kind == INTCODE_TRACE_OP_ADD && (a == sum || b == sum))
    return lay_write (self, step,
                      (IntcodeTraceOp){ INTCODE_TRACE_OP_ADD_ON, sum, a == sum ? b : a });
  return lay_write (self, step, (IntcodeTraceOp){ kind, a, b });
}

static gboolean
lay_instruction (IntcodeTrace *self, const IntcodeStep *step)
{
  if (!trust (self, step->ip))
    lay (self, (IntcodeTraceOp){ INTCODE_TRACE_OP_EXPECT, self->machine->memory + step->ip,
                                 .value = step->word });

  switch (step->instruction.operation->opcode)
    {
    case INTCODE_ADD:
      return lay_calculation (self, step, INTCODE_TRACE_OP_ADD);
    case INTCODE_MULTIPLY:
      return lay_calculation (self, step, INTCODE_TRACE_OP_MULTIPLY);
    case INTCODE_LESS_THAN:
      return lay_calculation (self, step, INTCODE_TRACE_OP_LESS_THAN);
    case INTCODE_EQUALS:
      return lay_calculation (self, step, INTCODE_TRACE_OP_EQUALS);
    case INTCODE_INPUT:
      return lay_write (self, step, (IntcodeTraceOp){ INTCODE_TRACE_OP_INPUT });
    case INTCODE_OUTPUT:
      lay (self, (IntcodeTraceOp){ INTCODE_TRACE_OP_OUTPUT, find_source (self, step, 0) });
      return TRUE;
    case INTCODE_JUMP_IF_NONZERO:
    case INTCODE_JUMP_IF_ZERO:
      if (!is_constant (self, step, 0))
        lay (self, (IntcodeTraceOp){ step->values[0] != 0 ? INTCODE_TRACE_OP_EXPECT_NONZERO
                                                          : INTCODE_TRACE_OP_EXPECT,
                                     find_source (self, step, 0) });
      if (step->jumps)
        pin_operand (self, step, 1);
      return TRUE;
    case INTCODE_ADJUST_BASE:
      pin_operand (self, step, 0);
      return TRUE;
    default:
      return FALSE;
    }
}

static gboolean
is_ordinary (const IntcodeMachine *machine, IntcodeStep *step)
{
  IntcodeStatus status = intcode_machine_peek (machine, step);

  for (guint i = 0; i < INTCODE_MAX_OPERANDS; i++)
    if ((gsize) step->addresses[i] >= machine->size)
      return FALSE;
  return (status == INTCODE_RUNNING || status == INTCODE_NEEDS_INPUT) && !step->wraps &&
         step->ip + INTCODE_MAX_OPERANDS < machine->size;
}

/* Lays the machine's next instruction at the end of the trace, or joins an older row. */
static gboolean
extend (IntcodeTrace *self)
{
  IntcodeTraceOp *first = self->end;
  IntcodeStep step;

  if (MAX (first - self->ops, first->clock) >= MOST_OPS || !is_ordinary (self->machine, &step) ||
      !lay_instruction (self, &step))
    return FALSE;

  if (self->has_decided && self->end > first)
    {
      IntcodeTraceOp *older = g_hash_table_lookup (self->heads, first);

      self->has_decided = FALSE;
      if (older != NULL)
        {
          intcode_trace_op_set_kind (first, INTCODE_TRACE_OP_JOIN);
          first->other = older;
          first[1] = *self->end;
          self->end = first + 1;
          return TRUE;
        }
      g_hash_table_add (self->heads, first);
    }
  if (intcode_instruction_is_jump (&step.instruction) && !is_constant (self, &step, 0))
    self->has_decided = TRUE;
  if (step.instruction.operation->opcode == INTCODE_ADJUST_BASE)
    self->end->base = step.result;
  self->end->ip = step.next_ip;
  self->end->clock++;
  /* An instruction that needs no op is over already. */
  self->machine->steps += self->end == first;
  return TRUE;
}

/* Returns FALSE where the next instruction is no write to a trusted word, or there were too many.
 */
static gboolean
start_again (IntcodeTrace *self)
{
  IntcodeStep step;

  if (self->starts == MOST_STARTS || !is_ordinary (self->machine, &step) || step.written < 0 ||
      !self->trusted[step.written])
    return FALSE;
  self->written[step.written] = TRUE;
  start (self);
  return TRUE;
}

IntcodeStatus
intcode_trace_run (IntcodeTrace *self, guint64 steps, IntcodeOutput *output)
{
  IntcodeMachine *machine = self->machine;
  guint64 last_step = machine->steps + steps;

  while (self->at != NULL)
    {
      IntcodeTraceOp *at = self->at =
          intcode_trace_op_follow (self->at, machine, self->trusted, last_step, output);

      if (at->kind == INTCODE_TRACE_OP_INPUT)
        return INTCODE_NEEDS_INPUT;
      if (machine->steps >= last_step || output->count == output->capacity)
        return INTCODE_RUNNING;
      if (at->kind == INTCODE_TRACE_OP_EXPECT || at->kind == INTCODE_TRACE_OP_EXPECT_NONZERO)
        {
          self->at = at->other = self->end;
          self->end->ip = at->ip;
          self->end->base = at->base;
        }
      if ((self->at->kind != INTCODE_TRACE_OP_END || !extend (self)) && !start_again (self))
        self->at = NULL;
    }
  return intcode_run (machine, last_step - machine->steps, output);
}

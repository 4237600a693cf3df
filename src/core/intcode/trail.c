/* The first time that the machine goes some way, its instructions are laid down as a row of simple
 * moves, and from then on it follows those. The relative base is taken to be what it was, so each
 * operand is a pointer that was checked once, and calls and changes of base need no move at all.
 *
 * Whatever else could be different next time, such as a jump's condition or a return address, gets
 * a guard. Where a guard fails, another row branches off. A row ends where it meets an older one.
 *
 * Programs rewrite themselves, so a word of code is trusted only if no move writes to it. The
 * others are guarded, or read afresh. When a trusted word is about to be written after all, the
 * trail starts again, knowing better. Nothing is ever undone: on anything else that is rare, the
 * trail is abandoned before that instruction, for intcode_run(). */
#include "core/intcode/trail.h"

#include "core/intcode/move.h"
#include "core/intcode/run.h"

#define MOST_MOVES 8192
#define MOST_MOVES_AN_INSTRUCTION 8
#define MOST_STARTS 16

struct _IntcodeTrail
{
  IntcodeMachine *machine;
  guint8 *trusted; /* a flag for each word, as is the next */
  guint8 *written;
  guint starts;

  IntcodeMove *moves; /* the first is never made */
  IntcodeMove *end;
  IntcodeMove *at;   /* NULL once abandoned */
  GHashTable *heads; /* the moves that follow a decision, by their instruction and base */
  gboolean has_decided;
  gint64 operands[INTCODE_MAX_OPERANDS]; /* whose addresses vary */
};

static guint
hash_place (gconstpointer move)
{
  return ((const IntcodeMove *) move)->ip * 31 + (guint) ((const IntcodeMove *) move)->base;
}

static gboolean
is_same_place (gconstpointer first, gconstpointer second)
{
  const IntcodeMove *a = first, *b = second;

  return a->ip == b->ip && a->base == b->base;
}

static void
start (IntcodeTrail *self)
{
  self->starts++;
  g_free (self->trusted);
  self->trusted = g_malloc0 (self->machine->size);
  g_hash_table_remove_all (self->heads);
  self->has_decided = FALSE;
  self->at = self->end = self->moves + 1;
  self->moves[0] = self->moves[1] =
      (IntcodeMove){ INTCODE_MOVE_END, .ip = self->machine->ip, .base = self->machine->base };
  intcode_move_set_kind (self->end, INTCODE_MOVE_END);
}

IntcodeTrail *
intcode_trail_new (IntcodeMachine *machine)
{
  IntcodeTrail *self = g_new0 (IntcodeTrail, 1);

  self->machine = machine;
  self->written = g_malloc0 (machine->size);
  self->moves = g_new (IntcodeMove, MOST_MOVES + MOST_MOVES_AN_INSTRUCTION + 1);
  self->heads = g_hash_table_new (hash_place, is_same_place);
  start (self);
  return self;
}

void
intcode_trail_free (IntcodeTrail *self)
{
  g_hash_table_unref (self->heads);
  g_free (self->moves);
  g_free (self->trusted);
  g_free (self->written);
  g_free (self);
}

gboolean
intcode_trail_is_abandoned (const IntcodeTrail *self)
{
  return self->at == NULL;
}

static void
lay (IntcodeTrail *self, IntcodeMove move)
{
  self->end[1] = *self->end;
  move.base = self->end->base;
  move.ip = self->end->ip;
  move.clock = self->end->clock;
  *self->end = move;
  intcode_move_set_kind (self->end++, move.kind);
}

static gboolean
trust (IntcodeTrail *self, gsize address)
{
  return self->trusted[address] = !self->written[address];
}

/* The move that reaches the operand @index, where that has an address which varies. */
static IntcodeMove
reach (const IntcodeTrail *self, const IntcodeStep *step, guint index, IntcodeMoveKind kind)
{
  gboolean is_relative = step->instruction.modes[index] == INTCODE_RELATIVE;

  return (IntcodeMove){ kind, self->machine->memory + step->ip + 1 + index,
                        .value = is_relative ? self->machine->base : 0 };
}

static const gint64 *
find_source (IntcodeTrail *self, const IntcodeStep *step, guint index)
{
  IntcodeMove fetch = reach (self, step, index, INTCODE_MOVE_FETCH);

  if (step->instruction.modes[index] == INTCODE_IMMEDIATE)
    return fetch.a;
  if (trust (self, step->ip + 1 + index))
    return self->machine->memory + step->addresses[index];
  fetch.to = &self->operands[index];
  lay (self, fetch);
  return fetch.to;
}

static gboolean
is_constant (IntcodeTrail *self, const IntcodeStep *step, guint index)
{
  return step->instruction.modes[index] == INTCODE_IMMEDIATE && trust (self, step->ip + 1 + index);
}

static void
pin_operand (IntcodeTrail *self, const IntcodeStep *step, guint index)
{
  if (!is_constant (self, step, index))
    lay (self, (IntcodeMove){ INTCODE_MOVE_EXPECT, find_source (self, step, index),
                              .value = step->values[index] });
}

static gboolean
lay_write (IntcodeTrail *self, const IntcodeStep *step, IntcodeMove move)
{
  guint index = step->instruction.operation->operand_count - 1;
  IntcodeMove put = reach (self, step, index, INTCODE_MOVE_PUT);

  if (trust (self, step->ip + 1 + index))
    {
      if (self->trusted[step->written])
        return FALSE;
      self->written[step->written] = TRUE;
      move.to = self->machine->memory + step->written;
      lay (self, move);
      return TRUE;
    }
  put.b = move.to = &self->operands[index];
  lay (self, move);
  lay (self, put);
  return move.kind != INTCODE_MOVE_INPUT; /* which could not be taken back if the put failed */
}

/* Intcode has no instruction that copies, so programs add 0 or multiply by 1. */
static gboolean
lay_calculation (IntcodeTrail *self, const IntcodeStep *step, IntcodeMoveKind kind)
{
  const gint64 *a = find_source (self, step, 0), *b = find_source (self, step, 1);
  const gint64 *sum = intcode_move_is_arithmetic (self->end - 1) ? self->end[-1].to : NULL;

  for (guint i = 0; i < 2 && (kind == INTCODE_MOVE_ADD || kind == INTCODE_MOVE_MULTIPLY); i++)
    if (step->values[i] == (kind == INTCODE_MOVE_MULTIPLY) && is_constant (self, step, i))
      return lay_write (self, step, (IntcodeMove){ INTCODE_MOVE_COPY, i == 0 ? b : a });
  if (kind == INTCODE_MOVE_ADD && (a == sum || b == sum))
    return lay_write (self, step, (IntcodeMove){ INTCODE_MOVE_ADD_ON, sum, a == sum ? b : a });
  return lay_write (self, step, (IntcodeMove){ kind, a, b });
}

static gboolean
lay_instruction (IntcodeTrail *self, const IntcodeStep *step)
{
  if (!trust (self, step->ip))
    lay (self, (IntcodeMove){ INTCODE_MOVE_EXPECT, self->machine->memory + step->ip,
                              .value = step->word });

  switch (step->instruction.operation->opcode)
    {
    case INTCODE_ADD:
      return lay_calculation (self, step, INTCODE_MOVE_ADD);
    case INTCODE_MULTIPLY:
      return lay_calculation (self, step, INTCODE_MOVE_MULTIPLY);
    case INTCODE_LESS_THAN:
      return lay_calculation (self, step, INTCODE_MOVE_LESS_THAN);
    case INTCODE_EQUALS:
      return lay_calculation (self, step, INTCODE_MOVE_EQUALS);
    case INTCODE_INPUT:
      return lay_write (self, step, (IntcodeMove){ INTCODE_MOVE_INPUT });
    case INTCODE_OUTPUT:
      lay (self, (IntcodeMove){ INTCODE_MOVE_OUTPUT, find_source (self, step, 0) });
      return TRUE;
    case INTCODE_JUMP_IF_NONZERO:
    case INTCODE_JUMP_IF_ZERO:
      if (!is_constant (self, step, 0))
        lay (self, (IntcodeMove){ step->values[0] != 0 ? INTCODE_MOVE_EXPECT_NONZERO
                                                       : INTCODE_MOVE_EXPECT,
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

/* Lays the machine's next instruction at the end of the trail, or joins an older row. */
static gboolean
extend (IntcodeTrail *self)
{
  IntcodeMove *first = self->end;
  IntcodeStep step;

  if (MAX (first - self->moves, first->clock) >= MOST_MOVES ||
      !is_ordinary (self->machine, &step) || !lay_instruction (self, &step))
    return FALSE;

  if (self->has_decided && self->end > first)
    {
      IntcodeMove *older = g_hash_table_lookup (self->heads, first);

      self->has_decided = FALSE;
      if (older != NULL)
        {
          intcode_move_set_kind (first, INTCODE_MOVE_JOIN);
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
  /* An instruction that needs no move is over already. */
  self->machine->steps += self->end == first;
  return TRUE;
}

/* Returns FALSE where the next instruction is no write to a trusted word, or there were too many.
 */
static gboolean
start_again (IntcodeTrail *self)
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
intcode_trail_run (IntcodeTrail *self, guint64 steps, IntcodeOutput *output)
{
  IntcodeMachine *machine = self->machine;
  guint64 last_step = machine->steps + steps;

  while (self->at != NULL)
    {
      IntcodeMove *at = self->at =
          intcode_move_follow (self->at, machine, self->trusted, last_step, output);

      if (at->kind == INTCODE_MOVE_INPUT)
        return INTCODE_NEEDS_INPUT;
      if (machine->steps >= last_step || output->count == output->capacity)
        return INTCODE_RUNNING;
      if (at->kind == INTCODE_MOVE_EXPECT || at->kind == INTCODE_MOVE_EXPECT_NONZERO)
        {
          self->at = at->other = self->end;
          self->end->ip = at->ip;
          self->end->base = at->base;
        }
      if ((self->at->kind != INTCODE_MOVE_END || !extend (self)) && !start_again (self))
        self->at = NULL;
    }
  return intcode_run (machine, last_step - machine->steps, output);
}

#include "reference.h"
#include "core/intcode/machine/run.h"
#include "core/intcode/machine/trace.h"

#include "core/base/limits.h"

typedef struct
{
  GHashTable *memory; /* from an address to a gint64 */
  GArray *outputs;
  gint64 ip, base, inputs;
  gboolean faulted;
  ReferenceResult result;
} Naive;

static gint64 *
cell (Naive *self, gint64 address)
{
  gint64 *word = g_hash_table_lookup (self->memory, GSIZE_TO_POINTER (address));

  if (word == NULL)
    g_hash_table_insert (self->memory, GSIZE_TO_POINTER (address), word = g_new0 (gint64, 1));
  return word;
}

static gint64
checked (Naive *self, gint64 address)
{
  self->faulted |= address < 0 || address >= INTCODE_ADDRESS_LIMIT;
  return self->faulted ? 0 : address;
}

static gint64
mode_of (Naive *self, int n)
{
  return *cell (self, self->ip) / (n == 1 ? 100 : n == 2 ? 1000 : 10000) % 10;
}

static gint64 *
operand (Naive *self, int n)
{
  gint64 mode = mode_of (self, n), *parameter = cell (self, self->ip + n);

  if (mode == 1)
    return parameter;
  return cell (self,
               checked (self, (gint64) ((guint64) *parameter + (mode == 2 ? self->base : 0))));
}

static void
naive_step (Naive *self)
{
  static const int counts[] = { 0, 3, 3, 1, 1, 2, 2, 3, 3, 1 };
  gint64 opcode = *cell (self, self->ip) % 100, a = 0, b = 0, next, *target = NULL;
  int count = opcode >= 1 && opcode <= 9 ? counts[opcode] : 0;
  __int128 value = 0;

  self->faulted = count == 0 && opcode != 99;
  for (int n = 1; n <= count; n++)
    self->faulted |= mode_of (self, n) > 2;
  next = self->ip + (opcode == 99 ? 0 : 1 + count);

  if (count > 0)
    a = *operand (self, 1);
  if (count == 3)
    b = *operand (self, 2);
  if (count == 3 || opcode == 3)
    {
      self->faulted |= mode_of (self, count) == 1;
      target = operand (self, count);
    }
  if ((opcode == 5 && a != 0) || (opcode == 6 && a == 0))
    next = checked (self, *operand (self, 2));
  if (self->faulted)
    {
      self->result.status = INTCODE_FAULTED;
      return;
    }

  if (opcode == 1 || opcode == 2)
    value = opcode == 1 ? (__int128) a + b : (__int128) a * b;
  else if (opcode == 3)
    value = self->inputs++;
  else if (opcode == 4)
    g_array_append_val (self->outputs, a);
  else if (opcode == 7 || opcode == 8)
    value = opcode == 7 ? a < b : a == b;
  else if (opcode == 9)
    self->base = (gint64) (value = (__int128) self->base + a);
  else if (opcode == 99)
    self->result.status = INTCODE_HALTED;

  if (target != NULL)
    *target = (gint64) value;
  self->result.wrapped |= value != (gint64) value;
  self->result.steps++;
  self->ip = next;
}

/* A @slice of 0 takes single steps. */
static IntcodeStatus
run_ours (IntcodeMachine *machine, guint64 max_steps, guint slice, GArray *outputs)
{
  IntcodeStatus status = INTCODE_RUNNING;
  gint64 inputs = 0, values[3];

  while (status != INTCODE_FAULTED && !machine->halted && machine->steps < max_steps)
    {
      IntcodeOutput output = { values, 1 + slice % G_N_ELEMENTS (values) };
      IntcodeStep step;

      if (slice > 0)
        status = intcode_run (machine, MIN (slice, max_steps - machine->steps), &output);
      else if ((status = intcode_machine_step (machine, &step)) == INTCODE_RUNNING &&
               step.instruction.operation->opcode == INTCODE_OUTPUT)
        values[output.count++] = step.result;

      g_array_append_vals (outputs, values, output.count);
      if (status == INTCODE_NEEDS_INPUT)
        intcode_machine_feed (machine, inputs++);
    }
  return machine->halted ? INTCODE_HALTED : status;
}

static void
compare (Naive *naive, const IntcodeProgram *program, guint64 max_steps, guint slice)
{
  g_autoptr (GArray) outputs = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_auto (IntcodeMachine) machine = { 0 };
  gpointer address, word;
  GHashTableIter iter;

  intcode_machine_init (&machine, program);
  g_assert_cmpint (run_ours (&machine, max_steps, slice, outputs), ==, naive->result.status);
  g_assert_cmpuint (machine.steps, ==, naive->result.steps);
  g_assert_cmpint (machine.ip, ==, naive->ip);
  g_assert_cmpint (machine.base, ==, naive->base);
  g_assert_cmpint (machine.first_wrap >= 0, ==, naive->result.wrapped);
  g_assert_cmpmem (outputs->data, outputs->len * sizeof (gint64), naive->outputs->data,
                   naive->outputs->len * sizeof (gint64));

  g_hash_table_iter_init (&iter, naive->memory);
  while (g_hash_table_iter_next (&iter, &address, &word))
    g_assert_cmpint (intcode_machine_read (&machine, GPOINTER_TO_SIZE (address)), ==,
                     *(gint64 *) word);
}

/* A trace may run past the steps that it is given, so single steps catch up with it. */
static void
catch_up (IntcodeMachine *follower, const IntcodeMachine *leader, const IntcodeOutput *output)
{
  IntcodeStep step;
  gsize outputs = 0;

  while (follower->steps < leader->steps)
    {
      g_assert_cmpint (intcode_machine_step (follower, &step), ==, INTCODE_RUNNING);
      if (step.instruction.operation->opcode != INTCODE_OUTPUT)
        continue;
      g_assert_cmpuint (outputs, <, output->count);
      g_assert_cmpint (output->values[outputs++], ==, step.result);
    }
  g_assert_cmpuint (outputs, ==, output->count);
  g_assert_cmpuint (leader->ip, ==, follower->ip);
  g_assert_cmpint (leader->base, ==, follower->base);
  g_assert_cmpint (leader->first_wrap, ==, follower->first_wrap);
}

/* Returns how many steps the trace made before it was abandoned. */
static guint64
compare_trace (const IntcodeProgram *program, guint64 max_steps, guint slice)
{
  g_auto (IntcodeMachine) machine = { 0 };
  g_auto (IntcodeMachine) follower = { 0 };
  g_autoptr (IntcodeTrace) trace = NULL;
  IntcodeStatus status = INTCODE_RUNNING;
  gint64 inputs = 0, values[3];
  guint64 trace_steps = 0;
  IntcodeStep step;

  intcode_machine_init (&machine, program);
  intcode_machine_init (&follower, program);
  trace = intcode_trace_new (&machine);
  while (status != INTCODE_FAULTED && status != INTCODE_HALTED && machine.steps < max_steps)
    {
      IntcodeOutput output = { values, 1 + slice % G_N_ELEMENTS (values) };

      status = intcode_trace_run (trace, slice, &output);
      catch_up (&follower, &machine, &output);
      if (status != INTCODE_RUNNING)
        g_assert_cmpint (intcode_machine_peek (&follower, &step), ==, status);
      if (status == INTCODE_NEEDS_INPUT)
        {
          intcode_machine_feed (&machine, inputs);
          intcode_machine_feed (&follower, inputs++);
        }
      if (!intcode_trace_is_abandoned (trace))
        trace_steps = machine.steps;
    }
  g_assert_cmpmem (machine.memory, machine.size * sizeof (gint64), follower.memory,
                   follower.size * sizeof (gint64));
  return trace_steps;
}

ReferenceResult
reference_check (const IntcodeProgram *program, guint64 max_steps, guint slice)
{
  g_autoptr (GHashTable) memory = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GArray) outputs = g_array_new (FALSE, FALSE, sizeof (gint64));
  Naive naive = { memory, outputs };

  for (gsize i = 0; i < program->length; i++)
    *cell (&naive, i) = program->words[i];
  while (naive.result.status == INTCODE_RUNNING && naive.result.steps < max_steps)
    {
      gboolean changed = (gsize) naive.ip < program->length &&
                         *cell (&naive, naive.ip) != program->words[naive.ip];

      naive_step (&naive);
      naive.result.rewrote_code |= changed && !naive.faulted;
    }

  compare (&naive, program, max_steps, slice);
  compare (&naive, program, max_steps, 0);
  naive.result.trace_steps = compare_trace (program, max_steps, slice);
  return naive.result;
}

#include "core/intcode/machine/machine.h"

#include "core/base/limits.h"

/* Most programs keep a small stack just past their end. */
#define SPARE_WORDS 256
#define LONGEST_LOOP 50000

void
intcode_machine_init (IntcodeMachine *self, const IntcodeProgram *program)
{
  gsize size = MIN (program->length + SPARE_WORDS, INTCODE_ADDRESS_LIMIT);

  *self = (IntcodeMachine){ .memory = g_new0 (gint64, size + INTCODE_MEMORY_PADDING),
                            .size = size,
                            .first_wrap = -1 };
  memcpy (self->memory, program->words, program->length * sizeof (gint64));
}

void
intcode_machine_init_copy (IntcodeMachine *self, const IntcodeMachine *other)
{
  *self = *other;
  self->memory =
      g_memdup2 (other->memory, (other->size + INTCODE_MEMORY_PADDING) * sizeof (gint64));
}

void
intcode_machine_clear (IntcodeMachine *self)
{
  g_clear_pointer (&self->memory, g_free);
  self->size = 0;
}

gboolean
intcode_machine_write (IntcodeMachine *self, gsize address, gint64 value)
{
  if (address >= self->size)
    {
      gsize size = MIN (MAX (address + SPARE_WORDS, 2 * self->size), INTCODE_ADDRESS_LIMIT);
      /* Not realloc: fresh zeroes cost nothing until they are touched. */
      gint64 *memory = g_try_new0 (gint64, size + INTCODE_MEMORY_PADDING);

      if (memory == NULL)
        return FALSE;
      memcpy (memory, self->memory, self->size * sizeof (gint64));
      g_free (self->memory);
      self->memory = memory;
      self->size = size;
    }
  self->memory[address] = value;
  return TRUE;
}

static IntcodeStatus
fail (IntcodeStep *step, IntcodeFault fault, gint64 address)
{
  step->fault = fault;
  step->bad_address = address;
  return INTCODE_FAULTED;
}

static gboolean
is_address (gint64 address)
{
  return address >= 0 && address < INTCODE_ADDRESS_LIMIT;
}

static gboolean
resolve_operands (const IntcodeMachine *self, IntcodeStep *step)
{
  const IntcodeInstruction *instruction = &step->instruction;

  for (guint i = 0; i < instruction->operation->operand_count; i++)
    {
      gint64 address = instruction->parameters[i];

      /* A jump that is not taken does not read its target. */
      if (i == 1 && intcode_instruction_is_jump (instruction))
        {
          step->jumps =
              (step->values[0] != 0) == (instruction->operation->opcode == INTCODE_JUMP_IF_NONZERO);
          if (!step->jumps)
            break;
        }
      if (instruction->modes[i] == INTCODE_IMMEDIATE)
        {
          step->values[i] = address;
          continue;
        }
      if (instruction->modes[i] == INTCODE_RELATIVE)
        address = (gint64) ((guint64) address + (guint64) self->base);
      if (!is_address (address))
        {
          fail (step, INTCODE_FAULT_ADDRESS, address);
          return FALSE;
        }
      step->addresses[i] = address;
      step->values[i] = intcode_machine_read (self, address);
    }
  return TRUE;
}

IntcodeStatus
intcode_machine_peek (const IntcodeMachine *self, IntcodeStep *step)
{
  const IntcodeOperation *operation;
  gint64 a, b;

  *step =
      (IntcodeStep){ .ip = self->ip, .word = intcode_machine_read (self, self->ip), .written = -1 };
  step->fault = intcode_instruction_decode (&step->instruction, self->memory, self->size, self->ip);
  if (self->halted)
    return INTCODE_HALTED;
  if (step->fault != INTCODE_FAULT_NONE || !resolve_operands (self, step))
    return INTCODE_FAULTED;

  operation = step->instruction.operation;
  step->next_ip = self->ip + 1 + operation->operand_count;
  if (operation->writes)
    step->written = step->addresses[operation->operand_count - 1];
  if (self->out_of_memory)
    return fail (step, INTCODE_FAULT_MEMORY, step->written);

  a = step->values[0];
  b = step->values[1];
  switch (operation->opcode)
    {
    case INTCODE_ADD:
      step->wraps = __builtin_add_overflow (a, b, &step->result);
      break;
    case INTCODE_MULTIPLY:
      step->wraps = __builtin_mul_overflow (a, b, &step->result);
      break;
    case INTCODE_INPUT:
      step->result = self->input;
      return self->has_input ? INTCODE_RUNNING : INTCODE_NEEDS_INPUT;
    case INTCODE_OUTPUT:
      step->result = a;
      break;
    case INTCODE_JUMP_IF_NONZERO:
    case INTCODE_JUMP_IF_ZERO:
      if (step->jumps && !is_address (b))
        return fail (step, INTCODE_FAULT_JUMP, b);
      if (step->jumps)
        step->next_ip = b;
      break;
    case INTCODE_LESS_THAN:
      step->result = a < b;
      break;
    case INTCODE_EQUALS:
      step->result = a == b;
      break;
    case INTCODE_ADJUST_BASE:
      step->wraps = __builtin_add_overflow (self->base, a, &step->result);
      break;
    case INTCODE_HALT:
      step->next_ip = self->ip;
      break;
    }
  return INTCODE_RUNNING;
}

IntcodeStatus
intcode_machine_step (IntcodeMachine *self, IntcodeStep *step)
{
  IntcodeStatus status = intcode_machine_peek (self, step);
  IntcodeOpcode opcode;

  if (status != INTCODE_RUNNING)
    return status;
  if (step->written >= 0 && !intcode_machine_write (self, step->written, step->result))
    {
      self->out_of_memory = TRUE;
      return fail (step, INTCODE_FAULT_MEMORY, step->written);
    }

  opcode = step->instruction.operation->opcode;
  if (opcode == INTCODE_INPUT)
    self->has_input = FALSE;
  if (opcode == INTCODE_ADJUST_BASE)
    self->base = step->result;
  if (step->wraps && self->first_wrap < 0)
    self->first_wrap = self->ip;
  self->halted = opcode == INTCODE_HALT;
  self->ip = step->next_ip;
  self->steps++;
  return INTCODE_RUNNING;
}

/* Runs a copy, keeping count of the words in which it differs, so memory is never compared. */
gboolean
intcode_machine_is_looping (const IntcodeMachine *self)
{
  g_auto (IntcodeMachine) copy = { 0 };
  gssize differences = 0;
  IntcodeStep step;

  intcode_machine_init_copy (&copy, self);
  copy.has_input = FALSE;
  for (int i = 0; i < LONGEST_LOOP; i++)
    {
      if (intcode_machine_step (&copy, &step) != INTCODE_RUNNING || copy.halted ||
          step.instruction.operation->opcode == INTCODE_OUTPUT)
        return FALSE;
      if (step.written >= 0)
        {
          gint64 original = intcode_machine_read (self, step.written);
          gint64 replaced = step.values[step.instruction.operation->operand_count - 1];

          differences += (step.result != original) - (replaced != original);
        }
      if (differences == 0 && copy.ip == self->ip && copy.base == self->base)
        return TRUE;
    }
  return FALSE;
}

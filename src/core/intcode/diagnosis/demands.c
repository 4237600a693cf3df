#include "core/intcode/diagnosis/demands.h"

#include "core/intcode/machine/machine.h"

#define MOST_STEPS 5000000

static IntcodeDemands
measure_step (const IntcodeStep *step, gsize length)
{
  const IntcodeInstruction *instruction = &step->instruction;
  guint demands = 1U << instruction->operation->opcode;

  for (guint i = 0; i < instruction->operation->operand_count; i++)
    {
      if (instruction->modes[i] == INTCODE_RELATIVE)
        demands |= INTCODE_DEMANDS_RELATIVE_MODE;
      if (instruction->modes[i] != INTCODE_IMMEDIATE && (gsize) step->addresses[i] >= length)
        demands |= INTCODE_DEMANDS_MORE_MEMORY;
    }
  return demands | (step->result != (gint32) step->result ? INTCODE_DEMANDS_WIDE_NUMBERS : 0);
}

gboolean
intcode_demands_measure (const IntcodeProgram *program,
                         const gint64 *inputs,
                         guint count,
                         IntcodeDemands *demands,
                         gint64 *output)
{
  g_auto (IntcodeMachine) machine = { 0 };
  IntcodeStatus status = INTCODE_RUNNING;
  guint outputs = 0, taken = 0;

  *demands = 0;
  intcode_machine_init (&machine, program);
  while (status == INTCODE_RUNNING && machine.steps < MOST_STEPS)
    {
      IntcodeStep step = { 0 };

      if (!machine.has_input && taken < count)
        intcode_machine_feed (&machine, inputs[taken++]);
      status = intcode_machine_step (&machine, &step);
      if (status != INTCODE_RUNNING || step.instruction.operation->opcode == INTCODE_HALT)
        continue;
      *demands |= measure_step (&step, program->length);
      if (step.instruction.operation->opcode == INTCODE_OUTPUT)
        {
          *output = step.result;
          outputs++;
        }
    }
  if (status != INTCODE_HALTED || outputs == 0)
    return FALSE;
  *demands |= (outputs > 1 ? INTCODE_DEMANDS_SEVERAL_OUTPUTS : 0) |
              (*output == 0 ? INTCODE_DEMANDS_ZERO_ANSWER : 0);
  return TRUE;
}

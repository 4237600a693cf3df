#include "core/intcode/machine/describe.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <glib/gi18n.h>

static char *
describe_cause (const IntcodeStep *step)
{
  long long word = step->word, address = step->bad_address;

  switch (step->fault)
    {
    case INTCODE_FAULT_OPCODE:
      return g_strdup_printf (_ ("%lld has an unknown opcode"), word);
    case INTCODE_FAULT_MODE:
      return g_strdup_printf (_ ("%lld has an unknown parameter mode"), word);
    case INTCODE_FAULT_IMMEDIATE_WRITE:
      return g_strdup_printf (_ ("%lld writes to an immediate parameter"), word);
    case INTCODE_FAULT_MEMORY:
      return g_strdup_printf (_ ("there is not enough memory to write to address %lld"), address);
    case INTCODE_FAULT_JUMP:
      if (address < 0)
        return g_strdup_printf (_ ("%lld jumps to the negative address %lld"), word, address);
      break;
    default:
      if (address < 0)
        return g_strdup_printf (_ ("%lld uses the negative address %lld"), word, address);
      break;
    }
  return g_strdup_printf (_ ("%lld uses address %lld, and the last address is %d"), word, address,
                          INTCODE_ADDRESS_LIMIT - 1);
}

gboolean
intcode_describe_fault (const IntcodeMachine *machine, GError **error)
{
  g_autofree char *cause = NULL;
  IntcodeStep step;

  intcode_machine_peek (machine, &step);
  cause = describe_cause (&step);
  return solvent_error_set (error,
                            step.fault == INTCODE_FAULT_MEMORY ? SOLVENT_ERROR_OUT_OF_BUDGET
                                                               : SOLVENT_ERROR_BAD_INPUT,
                            _ ("Fault at address %lld: %s"), (long long) step.ip, cause);
}

char *
intcode_describe_wrap (const IntcodeMachine *machine)
{
  if (machine->first_wrap < 0)
    return NULL;
  return g_strdup_printf (_ ("Warning: arithmetic overflowed 64 bits and wrapped, first at "
                             "address %lld"),
                          (long long) machine->first_wrap);
}

void
intcode_describe_effect (const IntcodeStep *step, GString *out)
{
  static const char *const signs[] = { [INTCODE_ADD] = "+",
                                       [INTCODE_MULTIPLY] = "*",
                                       [INTCODE_LESS_THAN] = "<",
                                       [INTCODE_EQUALS] = "==" };
  IntcodeOpcode opcode = step->instruction.operation->opcode;
  long long a = step->values[0], b = step->values[1], result = step->result;

  switch (opcode)
    {
    case INTCODE_INPUT:
      g_string_append_printf (out, "input %lld -> [%lld]", result, (long long) step->written);
      break;
    case INTCODE_OUTPUT:
      g_string_append_printf (out, "output %lld", result);
      break;
    case INTCODE_JUMP_IF_NONZERO:
    case INTCODE_JUMP_IF_ZERO:
      if (step->jumps)
        g_string_append_printf (out, "test %lld, jump to %lld", a, b);
      else
        g_string_append_printf (out, "test %lld, no jump", a);
      break;
    case INTCODE_ADJUST_BASE:
      g_string_append_printf (out, "%lld -> rb", result);
      break;
    case INTCODE_HALT:
      g_string_append (out, "halt");
      break;
    default:
      g_string_append_printf (out, "%lld %s %lld = %lld -> [%lld]", a, signs[opcode], b, result,
                              (long long) step->written);
      break;
    }
}

void
intcode_describe_step (const IntcodeStep *step, gint64 base, gboolean writes, GString *out)
{
  g_string_append_printf (out, "%lld\t%lld\t%lld", (long long) step->ip, (long long) base,
                          (long long) step->word);
  for (guint i = 0; i < step->instruction.operation->operand_count; i++)
    g_string_append_printf (out, ",%lld", (long long) step->instruction.parameters[i]);
  g_string_append_c (out, '\t');
  intcode_instruction_format (&step->instruction, NULL, out);
  g_string_append_c (out, '\t');
  intcode_describe_effect (step, out);
  if (writes)
    g_string_append_c (out, '\t');
  if (writes && step->written >= 0)
    g_string_append_printf (out, "%lld=%lld", (long long) step->written, (long long) step->result);
}

void
intcode_describe_ascii (gint64 value, GString *out)
{
  if (value == '\n' || value == '\t' || (value >= ' ' && value <= '~'))
    {
      g_string_append_c (out, (char) value);
      return;
    }
  if (out->len > 0 && out->str[out->len - 1] != '\n')
    g_string_append_c (out, '\n');
  g_string_append_printf (out, "%lld\n", (long long) value);
}

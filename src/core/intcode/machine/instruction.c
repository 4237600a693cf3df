#include "core/intcode/machine/instruction.h"

/* In order of opcode. */
static const IntcodeOperation operations[] = {
  { INTCODE_ADD, "add", 3, TRUE },
  { INTCODE_MULTIPLY, "mul", 3, TRUE },
  { INTCODE_INPUT, "in", 1, TRUE },
  { INTCODE_OUTPUT, "out", 1, FALSE },
  { INTCODE_JUMP_IF_NONZERO, "jnz", 2, FALSE },
  { INTCODE_JUMP_IF_ZERO, "jz", 2, FALSE },
  { INTCODE_LESS_THAN, "lt", 3, TRUE },
  { INTCODE_EQUALS, "eq", 3, TRUE },
  { INTCODE_ADJUST_BASE, "arb", 1, FALSE },
  { INTCODE_HALT, "hlt", 0, FALSE },
};

const IntcodeOperation *
intcode_instruction_find_operation (const char *mnemonic)
{
  for (gsize i = 0; i < G_N_ELEMENTS (operations); i++)
    if (g_ascii_strcasecmp (operations[i].mnemonic, mnemonic) == 0)
      return &operations[i];
  return NULL;
}

static const IntcodeOperation *
operation_with (gint64 opcode)
{
  if (opcode >= INTCODE_ADD && opcode <= INTCODE_ADJUST_BASE)
    return &operations[opcode - INTCODE_ADD];
  return opcode == INTCODE_HALT ? &operations[G_N_ELEMENTS (operations) - 1] : NULL;
}

IntcodeFault
intcode_instruction_decode (IntcodeInstruction *self,
                            const gint64 *words,
                            gsize length,
                            gsize address)
{
  gint64 word = address < length ? words[address] : 0;
  gint64 digits = word / 100;
  const IntcodeOperation *operation = operation_with (word % 100);

  *self = (IntcodeInstruction){ operation };
  if (operation == NULL)
    return INTCODE_FAULT_OPCODE;

  for (guint i = 0; i < operation->operand_count; i++, digits /= 10)
    {
      if (digits % 10 > INTCODE_RELATIVE)
        return INTCODE_FAULT_MODE;
      self->modes[i] = digits % 10;
      self->parameters[i] = address + 1 + i < length ? words[address + 1 + i] : 0;
    }
  if (operation->writes && self->modes[operation->operand_count - 1] == INTCODE_IMMEDIATE)
    return INTCODE_FAULT_IMMEDIATE_WRITE;
  return INTCODE_FAULT_NONE;
}

gint64
intcode_instruction_encode (const IntcodeInstruction *self)
{
  return self->operation->opcode + 100 * self->modes[0] + 1000 * self->modes[1] +
         10000 * self->modes[2];
}

void
intcode_instruction_format (const IntcodeInstruction *self, const char *const *names, GString *out)
{
  g_string_append (out, self->operation->mnemonic);
  for (guint i = 0; i < self->operation->operand_count; i++)
    {
      long long parameter = self->parameters[i];

      g_string_append (out, i == 0 ? " " : ", ");
      if (names != NULL && names[i] != NULL)
        g_string_append_printf (out, self->modes[i] == INTCODE_POSITION ? "[%s]" : "%s", names[i]);
      else if (self->modes[i] == INTCODE_IMMEDIATE)
        g_string_append_printf (out, "%lld", parameter);
      else if (self->modes[i] == INTCODE_POSITION)
        g_string_append_printf (out, "[%lld]", parameter);
      else if (parameter == 0)
        g_string_append (out, "[rb]");
      else
        g_string_append_printf (out, "[rb%+lld]", parameter);
    }
}

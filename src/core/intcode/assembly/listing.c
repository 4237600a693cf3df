#include "core/intcode/assembly/listing.h"

#include "core/base/limits.h"

static void
add_line (IntcodeListing *self, guint address, IntcodeListingKind kind)
{
  g_array_append_vals (self->lines, &(IntcodeListingLine){ address, kind }, 1);
}

void
intcode_listing_init (IntcodeListing *self,
                      const IntcodeMachine *machine,
                      const IntcodeNames *names,
                      gsize guessed)
{
  intcode_flow_init (&self->flow, machine->memory, machine->size, machine->ip, guessed);
  self->lines = g_array_sized_new (FALSE, FALSE, sizeof (IntcodeListingLine), self->flow.length);
  self->ip = machine->ip;
  for (guint address = 0; address < self->flow.length; address++)
    if (!intcode_flow_has (&self->flow, address, INTCODE_FLOW_OPERAND))
      {
        g_autofree char *label = intcode_flow_get_label (&self->flow, names, address);
        gboolean is_code = intcode_flow_has (&self->flow, address, INTCODE_FLOW_STARTS);

        if (label != NULL)
          add_line (self, address, INTCODE_LISTING_LABEL);
        add_line (self, address, is_code ? INTCODE_LISTING_CODE : INTCODE_LISTING_DATA);
      }
}

void
intcode_listing_clear (IntcodeListing *self)
{
  intcode_flow_clear (&self->flow);
  g_clear_pointer (&self->lines, g_array_unref);
}

IntcodeListingLine
intcode_listing_get (const IntcodeListing *self, gsize index)
{
  guint address = self->flow.length + index - self->lines->len;

  if (index < self->lines->len)
    return g_array_index (self->lines, IntcodeListingLine, index);
  return (IntcodeListingLine){ address,
                               address == self->ip ? INTCODE_LISTING_CODE : INTCODE_LISTING_DATA };
}

gsize
intcode_listing_find (const IntcodeListing *self, gsize address)
{
  gsize low = 0, high = self->lines->len;

  if (address >= self->flow.length)
    return high + address - self->flow.length;
  while (high - low > 1)
    {
      gsize middle = (low + high) / 2;

      if (intcode_listing_get (self, middle).address <= address)
        low = middle;
      else
        high = middle;
    }
  return low;
}

static void
describe_operands (const IntcodeMachine *machine,
                   const IntcodeInstruction *instruction,
                   GString *out)
{
  const IntcodeOperation *operation = instruction->operation;

  for (guint i = 0; i < operation->operand_count; i++)
    {
      gboolean written = operation->writes && i + 1 == operation->operand_count;
      guint64 place = instruction->parameters[i];

      if (instruction->modes[i] == INTCODE_RELATIVE)
        place += machine->base;
      g_string_append (out, written ? "→" : i > 0 ? "," : "");
      if (written || instruction->modes[i] == INTCODE_IMMEDIATE)
        g_string_append_printf (out, "%lld", (long long) place);
      else if (place < INTCODE_ADDRESS_LIMIT)
        g_string_append_printf (out, "%lld", (long long) intcode_machine_read (machine, place));
      else
        g_string_append_c (out, '?');
    }
}

void
intcode_listing_describe (const IntcodeListing *self,
                          const IntcodeMachine *machine,
                          const IntcodeNames *names,
                          IntcodeListingLine line,
                          GString *code,
                          GString *operands)
{
  IntcodeInstruction instruction;

  if (line.kind == INTCODE_LISTING_LABEL)
    {
      g_autofree char *label = intcode_flow_get_label (&self->flow, names, line.address);

      g_string_append_printf (code, "%s:", label);
    }
  else if (line.kind == INTCODE_LISTING_CODE &&
           intcode_instruction_decode (&instruction, machine->memory, machine->size,
                                       line.address) == INTCODE_FAULT_NONE)
    {
      intcode_flow_format (&self->flow, names, &instruction, code);
      describe_operands (machine, &instruction, operands);
    }
  else
    g_string_append_printf (code, "data %lld",
                            (long long) intcode_machine_read (machine, line.address));
}

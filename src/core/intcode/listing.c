#include "core/intcode/listing.h"

#include "core/base/limits.h"

/* A sweep that starts on a wrong word nearly always falls into step within this many. */
#define RUN_UP 32

/* Returns FALSE where the line is one word of data. */
static gboolean
decode_line (const IntcodeMachine *machine, gsize address, IntcodeInstruction *instruction)
{
  return intcode_instruction_decode (instruction, machine->memory, machine->size, address) ==
             INTCODE_FAULT_NONE &&
         (machine->ip <= address || machine->ip > address + instruction->operation->operand_count);
}

gsize
intcode_listing_next (const IntcodeMachine *machine, gsize address)
{
  IntcodeInstruction instruction;

  if (decode_line (machine, address, &instruction))
    address += instruction.operation->operand_count;
  return MIN (address + 1, INTCODE_ADDRESS_LIMIT - 1);
}

gsize
intcode_listing_previous (const IntcodeMachine *machine, gsize address)
{
  for (gsize start = address - MIN (address, RUN_UP); start < address; start++)
    {
      gsize line = start;

      while (intcode_listing_next (machine, line) < address)
        line = intcode_listing_next (machine, line);
      if (intcode_listing_next (machine, line) == address)
        return line;
    }
  return address - MIN (address, 1);
}

void
intcode_listing_describe (const IntcodeMachine *machine,
                          gsize address,
                          GString *code,
                          GString *operands)
{
  IntcodeInstruction instruction;

  if (!decode_line (machine, address, &instruction))
    {
      g_string_append_printf (code, "data %lld",
                              (long long) intcode_machine_read (machine, address));
      return;
    }

  intcode_instruction_format (&instruction, NULL, code);
  for (guint i = 0; i < instruction.operation->operand_count; i++)
    {
      gboolean written =
          instruction.operation->writes && i + 1 == instruction.operation->operand_count;
      guint64 place = instruction.parameters[i];

      if (instruction.modes[i] == INTCODE_RELATIVE)
        place += machine->base;
      g_string_append (operands, written ? "→" : i > 0 ? "," : "");
      if (written || instruction.modes[i] == INTCODE_IMMEDIATE)
        g_string_append_printf (operands, "%lld", (long long) place);
      else if (place < INTCODE_ADDRESS_LIMIT)
        g_string_append_printf (operands, "%lld",
                                (long long) intcode_machine_read (machine, place));
      else
        g_string_append_c (operands, '?');
    }
}

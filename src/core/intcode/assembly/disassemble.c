/* A word is shown as an instruction only where the assembler would write that same word, and as
 * data otherwise, so a wrong guess at what is code costs clarity and nothing else. */
#include "core/intcode/assembly/disassemble.h"

#include "core/intcode/assembly/flow.h"
#include "core/intcode/machine/numbers.h"

#define DATA_PER_LINE 8
#define COMMENT_COLUMN 48
/* What lies past the flow is packed tightly, or the source could outgrow what a file may hold. */
#define PACKED_PER_LINE 64

typedef struct
{
  const IntcodeProgram *program;
  const IntcodeNames *names;
  IntcodeFlow flow;
  GString *out;
} Writer;

static gboolean
can_bear_label (const Writer *self, gsize address)
{
  return address < self->flow.length &&
         !intcode_flow_has (&self->flow, address, INTCODE_FLOW_OPERAND);
}

/* A name that no line can start with becomes a constant. */
static void
write_constants (Writer *self)
{
  for (guint i = 0; i < self->names->list->len; i++)
    {
      const IntcodeName *entry = self->names->list->pdata[i];

      if (!can_bear_label (self, entry->address) ||
          entry->name != intcode_names_get (self->names, entry->address))
        g_string_append_printf (self->out, "%s = %lld\n", entry->name, (long long) entry->address);
    }
}

static void
write_data (Writer *self, gsize address, gsize count)
{
  for (gsize i = 0; i < count; i++)
    g_string_append_printf (self->out, i == 0 ? "data %lld" : ", %lld",
                            (long long) self->program->words[address + i]);
}

/* Returns how many words it wrote out. */
static gsize
write_statement (Writer *self, gsize address)
{
  const IntcodeProgram *program = self->program;
  IntcodeInstruction instruction;
  gsize count = 1;

  if (!intcode_flow_has (&self->flow, address, INTCODE_FLOW_STARTS))
    {
      while (count < DATA_PER_LINE && address + count < self->flow.length &&
             !intcode_flow_has (&self->flow, address + count, INTCODE_FLOW_STARTS) &&
             intcode_names_get (self->names, address + count) == NULL)
        count++;
      write_data (self, address, count);
      return count;
    }

  intcode_instruction_decode (&instruction, program->words, program->length, address);
  count += instruction.operation->operand_count;
  if (intcode_instruction_encode (&instruction) == program->words[address])
    intcode_flow_format (&self->flow, self->names, &instruction, self->out);
  else
    write_data (self, address, count);
  return count;
}

static gsize
write_line (Writer *self, gsize address)
{
  g_autofree char *label = intcode_flow_get_label (&self->flow, self->names, address);
  GString *out = self->out;
  gsize line_start, count;

  if (label != NULL)
    g_string_append_printf (
        out, intcode_flow_has (&self->flow, address, INTCODE_FLOW_CALLED) ? "\n%s:\n" : "%s:\n",
        label);
  line_start = out->len;
  g_string_append (out, "        ");
  count = write_statement (self, address);
  while (out->len - line_start < COMMENT_COLUMN - 1)
    g_string_append_c (out, ' ');
  g_string_append_printf (out, " ; %zu\n", address);
  return count;
}

char *
intcode_disassemble_named (const IntcodeProgram *program, const IntcodeNames *names)
{
  Writer self = { program, names, .out = g_string_new (NULL) };
  gsize address = 0;

  intcode_flow_init (&self.flow, program->words, program->length, 0, program->length);
  write_constants (&self);
  while (address < self.flow.length)
    address += write_line (&self, address);
  for (; address < program->length; address += PACKED_PER_LINE)
    {
      g_autofree char *words = intcode_numbers_to_text (
          program->words + address, MIN (program->length - address, PACKED_PER_LINE));

      g_string_append_printf (self.out, "data %s ; %zu\n", words, address);
    }
  intcode_flow_clear (&self.flow);
  return g_string_free (self.out, FALSE);
}

char *
intcode_disassemble (const IntcodeProgram *program)
{
  g_autoptr (IntcodeNames) names = intcode_names_new ();

  return intcode_disassemble_named (program, names);
}

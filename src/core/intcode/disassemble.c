/* One sweep from start to end. A word is shown as an instruction only where the assembler would
 * write that same word, and as data otherwise, so a wrong guess costs clarity and nothing else. */
#include "core/intcode/disassemble.h"

#include "core/intcode/instruction.h"
#include "core/intcode/numbers.h"

#define DATA_PER_LINE 8
#define COMMENT_COLUMN 48
/* Words past this many are packed tightly, or the source could outgrow what a file may hold. */
#define LISTED_WORDS (1 << 18)
#define PACKED_PER_LINE 64

enum
{
  STARTS_INSTRUCTION = 1 << 0,
  JUMPED_TO = 1 << 1,
  LABELLED = STARTS_INSTRUCTION | JUMPED_TO,
};

/* FALSE for a halt, and for a jump that is always taken. */
static gboolean
runs_on (const IntcodeInstruction *instruction)
{
  IntcodeOpcode opcode = instruction->operation->opcode;

  if (intcode_instruction_is_jump (instruction) && instruction->modes[0] == INTCODE_IMMEDIATE)
    return (instruction->parameters[0] != 0) != (opcode == INTCODE_JUMP_IF_NONZERO);
  return opcode != INTCODE_HALT;
}

/* @after_code says that the instruction before can run on into @address. */
static gboolean
guess_instruction (IntcodeInstruction *instruction,
                   const gint64 *words,
                   gsize length,
                   gsize address,
                   gboolean after_code)
{
  gboolean has_large_word;

  if (intcode_instruction_decode (instruction, words, length, address) != INTCODE_FAULT_NONE ||
      intcode_instruction_encode (instruction) != words[address] ||
      address + instruction->operation->operand_count >= length)
    return FALSE;

  /* Tables are mostly small numbers, which would pass for "add [1], [2], [0]" and its like. */
  has_large_word = words[address] >= INTCODE_HALT;
  for (guint i = 0; i < instruction->operation->operand_count; i++)
    has_large_word = has_large_word || instruction->parameters[i] > INTCODE_HALT;
  return after_code || has_large_word;
}

/* Where the instruction jumps to within the program, or -1. */
static gssize
get_target (const IntcodeInstruction *instruction, const IntcodeProgram *program)
{
  gboolean known = intcode_instruction_is_jump (instruction) &&
                   instruction->modes[1] == INTCODE_IMMEDIATE &&
                   (guint64) instruction->parameters[1] < program->length;

  return known ? instruction->parameters[1] : -1;
}

static guint8 *
survey (const IntcodeProgram *program)
{
  guint8 *marks = g_malloc0 (program->length);
  gboolean after_code = TRUE;
  IntcodeInstruction instruction;

  for (gsize address = 0; address < MIN (program->length, LISTED_WORDS); address++)
    {
      after_code = guess_instruction (&instruction, program->words, program->length, address,
                                      after_code || marks[address] & JUMPED_TO);
      if (!after_code)
        continue;
      marks[address] |= STARTS_INSTRUCTION;
      if (get_target (&instruction, program) >= 0)
        marks[get_target (&instruction, program)] |= JUMPED_TO;
      address += instruction.operation->operand_count;
      after_code = runs_on (&instruction);
    }
  return marks;
}

/* These return how many words they wrote out. */

static gsize
write_instruction (GString *out, const IntcodeProgram *program, const guint8 *marks, gsize address)
{
  IntcodeInstruction instruction;
  g_autofree char *label = NULL;
  gssize target;

  intcode_instruction_decode (&instruction, program->words, program->length, address);
  target = get_target (&instruction, program);
  if (target >= 0 && marks[target] == LABELLED)
    label = g_strdup_printf ("L%zd", target);
  intcode_instruction_format (&instruction, label, out);
  return 1 + instruction.operation->operand_count;
}

static gsize
write_data (GString *out, const IntcodeProgram *program, const guint8 *marks, gsize address)
{
  gsize count = 0;

  for (; count < DATA_PER_LINE && address + count < program->length &&
         !(marks[address + count] & STARTS_INSTRUCTION);
       count++)
    g_string_append_printf (out, count == 0 ? "data %lld" : ", %lld",
                            (long long) program->words[address + count]);
  return count;
}

char *
intcode_disassemble (const IntcodeProgram *program)
{
  g_autofree guint8 *marks = survey (program);
  GString *out = g_string_new (NULL);
  gsize address = 0;

  for (gsize count; address < MIN (program->length, LISTED_WORDS); address += count)
    {
      gsize line_start;

      if (marks[address] == LABELLED)
        g_string_append_printf (out, "L%zu:\n", address);
      line_start = out->len;
      g_string_append (out, "        ");
      count = marks[address] & STARTS_INSTRUCTION ? write_instruction (out, program, marks, address)
                                                  : write_data (out, program, marks, address);
      while (out->len - line_start < COMMENT_COLUMN - 1)
        g_string_append_c (out, ' ');
      g_string_append_printf (out, " ; %zu\n", address);
    }
  for (; address < program->length; address += PACKED_PER_LINE)
    {
      g_autofree char *words = intcode_numbers_to_text (
          program->words + address, MIN (program->length - address, PACKED_PER_LINE));

      g_string_append_printf (out, "data %s ; %zu\n", words, address);
    }
  return g_string_free (out, FALSE);
}

/* Two passes over the same code. No statement's size depends on a name defined below it, so the
 * first pass places every label, and the second writes the words. */
#include "core/intcode/assembly/assemble.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/intcode/assembly/source.h"
#include "core/intcode/machine/instruction.h"

#include <glib/gi18n.h>

#define MAX_NAMES 1000000
/* An add and a jump. */
#define CALL_WORDS 7
#define LINES_TO_RECOGNISE 200

typedef struct
{
  IntcodeSource source;
  const char *statement; /* where the present one starts */
  gsize address;
  gint64 *words;        /* NULL on the first pass */
  IntcodeNames *labels; /* may be NULL */
} Assembler;

typedef struct
{
  IntcodeMode mode;
  gint64 value;
} Operand;

#define IMMEDIATE(value) ((Operand){ INTCODE_IMMEDIATE, (value) })
#define TOP_OF_STACK ((Operand){ INTCODE_RELATIVE, 0 })

enum
{
  MOVE,
  JUMP,
  CALL,
  RETURN
};

static const IntcodeOperation shorthands[] = {
  [MOVE] = { 0, "mov", 2, TRUE },
  [JUMP] = { 0, "jmp", 1, FALSE },
  [CALL] = { 0, "call", 1, FALSE },
  [RETURN] = { 0, "ret", 0, FALSE },
};

static const IntcodeOperation *
find_operation (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shorthands); i++)
    if (g_ascii_strcasecmp (name, shorthands[i].mnemonic) == 0)
      return &shorthands[i];
  return intcode_instruction_find_operation (name);
}

static gboolean
fail_as_too_large (Assembler *self, const char *cause)
{
  return solvent_error_set_at (self->source.error, SOLVENT_ERROR_TOO_LARGE, self->source.text,
                               self->statement, "%s", cause);
}

static gboolean
skip_words (Assembler *self, guint64 count)
{
  if (count > INTCODE_ADDRESS_LIMIT - self->address)
    return fail_as_too_large (self, _ ("The program has outgrown the machine’s memory"));
  self->address += count;
  return TRUE;
}

static gboolean
emit (Assembler *self, gint64 word)
{
  if (self->words != NULL)
    self->words[self->address] = word;
  return skip_words (self, 1);
}

static gboolean
emit_instruction (Assembler *self, const char *mnemonic, Operand a, Operand b, Operand c)
{
  IntcodeInstruction instruction = { intcode_instruction_find_operation (mnemonic),
                                     { a.mode, b.mode, c.mode },
                                     { a.value, b.value, c.value } };
  gboolean fits = emit (self, intcode_instruction_encode (&instruction));

  for (guint i = 0; fits && i < MIN (instruction.operation->operand_count, INTCODE_MAX_OPERANDS);
       i++)
    fits = emit (self, instruction.parameters[i]);
  return fits;
}

static gboolean
read_operand (IntcodeSource *source, Operand *operand)
{
  g_autofree char *name = NULL;
  const char *inside;

  *operand = IMMEDIATE (0);
  if (!intcode_source_accept (source, '['))
    return intcode_source_read_expression (source, FALSE, &operand->value);

  inside = source->next;
  name = intcode_source_accept_name (source);
  if (name != NULL && g_ascii_strcasecmp (name, "rb") == 0)
    {
      operand->mode = INTCODE_RELATIVE;
      if (intcode_source_peek (source) != '+' && intcode_source_peek (source) != '-')
        return intcode_source_expect (source, ']');
    }
  else
    {
      operand->mode = INTCODE_POSITION;
      source->next = inside;
    }
  return intcode_source_read_expression (source, FALSE, &operand->value) &&
         intcode_source_expect (source, ']');
}

static gboolean
fail_on_count (Assembler *self, const char *mnemonic, guint count)
{
  return solvent_error_set_at (
      self->source.error, SOLVENT_ERROR_BAD_INPUT, self->source.text, self->source.next,
      ngettext ("“%s” takes %u operand", "“%s” takes %u operands", count), mnemonic, count);
}

static gboolean
read_operands (Assembler *self, const IntcodeOperation *operation, Operand *operands)
{
  IntcodeSource *source = &self->source;
  guint count = operation->operand_count;

  for (guint i = 0; i < count; i++)
    {
      const char *start;

      if (intcode_source_peek (source) == '\0')
        return fail_on_count (self, operation->mnemonic, count);
      if (i > 0 && !intcode_source_expect (source, ','))
        return FALSE;
      intcode_source_peek (source);
      start = source->next;
      if (!read_operand (source, &operands[i]))
        return FALSE;
      if (operation->writes && i == count - 1 && operands[i].mode == INTCODE_IMMEDIATE)
        return intcode_source_fail (source, start,
                                    _ ("This operand is written to, so it needs brackets"));
    }
  if (intcode_source_peek (source) == ',' || (count == 0 && intcode_source_peek (source) != '\0'))
    return fail_on_count (self, operation->mnemonic, count);
  return TRUE;
}

static gboolean
assemble_instruction (Assembler *self, const char *name)
{
  const IntcodeOperation *operation = find_operation (name);
  Operand operands[INTCODE_MAX_OPERANDS] = { 0 };
  const Operand none = { 0 };

  if (operation == NULL)
    return intcode_source_fail (&self->source, self->statement, _ ("“%s” is not an instruction"));
  if (!read_operands (self, operation, operands))
    return FALSE;

  if (operation->opcode != 0)
    return emit_instruction (self, name, operands[0], operands[1], operands[2]);
  if (operation == &shorthands[MOVE])
    return emit_instruction (self, "add", operands[0], IMMEDIATE (0), operands[1]);
  if (operation == &shorthands[CALL] &&
      !emit_instruction (self, "add", IMMEDIATE (self->address + CALL_WORDS), IMMEDIATE (0),
                         TOP_OF_STACK))
    return FALSE;
  return emit_instruction (self, "jnz", IMMEDIATE (1),
                           operation == &shorthands[RETURN] ? TOP_OF_STACK : operands[0], none);
}

static gboolean
assemble_data (Assembler *self)
{
  IntcodeSource *source = &self->source;
  gint64 value;

  do
    {
      if (intcode_source_accept (source, '"'))
        {
          while (*source->next != '"')
            if (!intcode_source_read_character (source, &value) || !emit (self, value))
              return FALSE;
          source->next++;
        }
      else if (!intcode_source_read_expression (source, FALSE, &value) || !emit (self, value))
        return FALSE;
    }
  while (intcode_source_accept (source, ','));
  return TRUE;
}

static gboolean
assemble_zero (Assembler *self)
{
  gint64 count;

  if (!intcode_source_read_expression (&self->source, TRUE, &count))
    return FALSE;
  if (count < 0)
    return intcode_source_fail (&self->source, self->statement,
                                _ ("“%s” takes a count that is not negative"));
  return skip_words (self, count);
}

static gboolean
define (Assembler *self, const char *name, gint64 value)
{
  IntcodeSource *source = &self->source;

  if (!source->first_pass)
    return TRUE;
  if (g_ascii_strcasecmp (name, "rb") == 0)
    return intcode_source_fail (source, self->statement, _ ("“%s” names the relative base"));
  if (g_hash_table_size (source->symbols) == MAX_NAMES)
    return fail_as_too_large (self, _ ("There are more than a million names"));
  return g_hash_table_insert (source->symbols, g_strdup (name), g_memdup2 (&value, sizeof value)) ||
         intcode_source_fail (source, self->statement, _ ("“%s” is already defined"));
}

/* Any labels, then at most one statement. */
static gboolean
assemble_line (Assembler *self)
{
  IntcodeSource *source = &self->source;
  gint64 value;

  while (intcode_source_peek (source) != '\0')
    {
      g_autofree char *name = NULL;

      self->statement = source->next;
      name = intcode_source_accept_name (source);
      if (name == NULL)
        return intcode_source_fail (source, source->next,
                                    _ ("A line starts with a label or an instruction, not “%s”"));
      if (intcode_source_accept (source, '='))
        return intcode_source_read_expression (source, TRUE, &value) && define (self, name, value);
      if (intcode_source_accept (source, ':'))
        {
          if (!define (self, name, self->address))
            return FALSE;
          if (self->labels != NULL && !source->first_pass && self->address < INTCODE_ADDRESS_LIMIT)
            intcode_names_add (self->labels, self->address, name, NULL);
        }
      else if (g_ascii_strcasecmp (name, "data") == 0)
        return assemble_data (self);
      else if (g_ascii_strcasecmp (name, "zero") == 0)
        return assemble_zero (self);
      else
        return assemble_instruction (self, name);
    }
  return TRUE;
}

static gboolean
assemble_pass (Assembler *self)
{
  IntcodeSource *source = &self->source;

  source->first_pass = self->words == NULL;
  self->address = 0;
  for (source->next = source->text; *source->next != '\0'; source->next += *source->next == '\n')
    {
      if (!assemble_line (self))
        return FALSE;
      if (intcode_source_peek (source) != '\0')
        return intcode_source_fail (source, source->next, _ ("“%s” was not expected here"));
      source->next += strcspn (source->next, "\n");
    }
  return self->address > 0 || solvent_error_set (source->error, SOLVENT_ERROR_BAD_INPUT,
                                                 _ ("The source has no instructions or data"));
}

IntcodeProgram *
intcode_assemble_named (const char *source, IntcodeNames *labels, GError **error)
{
  g_autoptr (GHashTable) symbols = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  Assembler self = { .source = { .text = source, .symbols = symbols, .error = error },
                     .labels = labels };
  g_autofree gint64 *words = NULL;

  if (!assemble_pass (&self))
    return NULL;
  self.words = words = g_new0 (gint64, self.address);
  return assemble_pass (&self) ? intcode_program_new (words, self.address) : NULL;
}

IntcodeProgram *
intcode_assemble (const char *source, GError **error)
{
  return intcode_assemble_named (source, NULL, error);
}

/* Labels, constants and comments are no evidence, since other formats have similar ones. */
gboolean
intcode_assemble_recognises (const char *text)
{
  guint statements = 0, strangers = 0;
  SolventLine line = { 0 };

  while (statements + strangers < LINES_TO_RECOGNISE && solvent_text_next_line (text, &line))
    {
      IntcodeSource source = { .text = text, .next = line.start };
      g_autofree char *name = NULL;

      if (line.start == line.end)
        continue;
      while ((name = intcode_source_accept_name (&source)) != NULL &&
             intcode_source_accept (&source, ':'))
        g_free (name);
      if (name == NULL)
        strangers += intcode_source_peek (&source) != '\0';
      else if (intcode_source_peek (&source) == '=')
        continue;
      else if (find_operation (name) != NULL || g_ascii_strcasecmp (name, "data") == 0 ||
               g_ascii_strcasecmp (name, "zero") == 0)
        statements++;
      else
        strangers++;
    }
  return statements > 0 && statements >= strangers;
}

/* Code is whatever can be reached: by running on, by a jump to a fixed address, or by coming back
 * from a call. Intcode has no call instruction. A call is a jump, shortly before which the address
 * that follows it was stored as a constant.
 *
 * A jump whose pointer has just been rewritten is followed by a table of targets, as on day 7.
 * Other computed jumps and rewritten opcodes hide some code from that, so the gaps are then
 * searched for stretches that read as code, and those are followed in turn. A word that has been
 * claimed is never claimed again, so a guess cannot spoil what is known. */
#include "core/intcode/assembly/flow.h"

#define CONSTANTS_KEPT 8
#define LOOK_AHEAD 16
/* Tables are mostly small numbers, and these would pass for "add [1], [2], [0]" and its like. So
 * only an instruction with a mode digit counts as a sign of code. */
#define SIGNS_OF_CODE 3

typedef struct
{
  IntcodeFlow *flow;
  const gint64 *words;
  GArray *pending; /* of gsize */
} Walk;

static gboolean
has_fixed_condition (const IntcodeInstruction *instruction, gboolean taken)
{
  gboolean if_nonzero = instruction->operation->opcode == INTCODE_JUMP_IF_NONZERO;

  return intcode_instruction_is_jump (instruction) && instruction->modes[0] == INTCODE_IMMEDIATE &&
         ((instruction->parameters[0] != 0) == if_nonzero) == taken;
}

static gboolean
runs_on (const IntcodeInstruction *instruction)
{
  return instruction->operation->opcode != INTCODE_HALT && !has_fixed_condition (instruction, TRUE);
}

/* What @instruction stores, where that is a constant; otherwise 0, to which no call returns. */
static guint64
get_constant (const IntcodeInstruction *instruction)
{
  guint64 a = instruction->parameters[0], b = instruction->parameters[1];
  IntcodeOpcode opcode = instruction->operation->opcode;

  if (instruction->modes[0] != INTCODE_IMMEDIATE || instruction->modes[1] != INTCODE_IMMEDIATE)
    return 0;
  return opcode == INTCODE_ADD ? a + b : opcode == INTCODE_MULTIPLY ? a * b : 0;
}

/* Fails where there is no instruction, or where it would cover a word that is spoken for. */
static gboolean
decode_unclaimed (const Walk *walk, gsize address, IntcodeInstruction *instruction)
{
  const IntcodeFlow *flow = walk->flow;

  if (intcode_flow_has (flow, address, INTCODE_FLOW_STARTS | INTCODE_FLOW_OPERAND) ||
      intcode_instruction_decode (instruction, walk->words, flow->length, address) !=
          INTCODE_FAULT_NONE)
    return FALSE;
  for (guint i = 1; i <= instruction->operation->operand_count; i++)
    if (address + i >= flow->length ||
        intcode_flow_has (flow, address + i, INTCODE_FLOW_STARTS | INTCODE_FLOW_ENTRY))
      return FALSE;
  return TRUE;
}

static void
note_jump (Walk *walk, const IntcodeInstruction *jump, gboolean is_call)
{
  gsize target = jump->parameters[1];

  if (jump->modes[1] != INTCODE_IMMEDIATE || (guint64) jump->parameters[1] >= walk->flow->length ||
      has_fixed_condition (jump, FALSE))
    return;
  walk->flow->marks[target] |= INTCODE_FLOW_JUMPED_TO | (is_call ? INTCODE_FLOW_CALLED : 0);
  g_array_append_val (walk->pending, target);
}

/* Takes the words from @address for a table of targets, for as long as each is the address of an
 * instruction further on. A 0 may stand for a case that never comes. */
static void
note_table (Walk *walk, gsize address)
{
  gsize first = walk->flow->length; /* the table ends before any of its targets */

  for (; address < first && walk->flow->marks[address] == 0; address++)
    {
      gsize target = walk->words[address];
      IntcodeInstruction instruction;

      if (target == 0)
        continue;
      if (target <= address || target >= walk->flow->length ||
          intcode_instruction_decode (&instruction, walk->words, walk->flow->length, target) !=
              INTCODE_FAULT_NONE ||
          intcode_instruction_encode (&instruction) != walk->words[target])
        return;
      first = MIN (first, target);
      walk->flow->marks[target] |= INTCODE_FLOW_JUMPED_TO;
      g_array_append_val (walk->pending, target);
    }
}

/* Claims the instructions from @address to the first that does not lead on to the next. */
static void
claim_stretch (Walk *walk, gsize address)
{
  guint64 constants[CONSTANTS_KEPT] = { 0 };
  IntcodeInstruction instruction;
  gint64 written = -1; /* by the instruction before */

  for (guint count = 0; decode_unclaimed (walk, address, &instruction); count++)
    {
      guint last = MAX (instruction.operation->operand_count, 1) - 1;
      gboolean is_call = FALSE;

      walk->flow->marks[address++] |= INTCODE_FLOW_STARTS;
      for (guint i = 0; i < instruction.operation->operand_count; i++)
        walk->flow->marks[address++] |= INTCODE_FLOW_OPERAND;

      constants[count % CONSTANTS_KEPT] = get_constant (&instruction);
      if (intcode_instruction_is_jump (&instruction))
        {
          for (guint i = 0; i < CONSTANTS_KEPT; i++)
            is_call = is_call || constants[i] == address;
          note_jump (walk, &instruction, is_call);
          if (!is_call && !runs_on (&instruction) && instruction.modes[1] == INTCODE_POSITION &&
              written == (gint64) address - 1)
            note_table (walk, address);
        }
      written = instruction.operation->writes && instruction.modes[last] == INTCODE_POSITION
                    ? instruction.parameters[last]
                    : -1;
      if (!is_call && !runs_on (&instruction))
        return;
    }
}

static void
follow (Walk *walk, gsize address)
{
  claim_stretch (walk, address);
  for (guint i = 0; i < walk->pending->len; i++)
    claim_stretch (walk, g_array_index (walk->pending, gsize, i));
  g_array_set_size (walk->pending, 0);
}

/* A stretch counts as code if it ends in a jump or a halt, or has too many valid instructions for
 * chance. */
static gboolean
reads_as_code (const Walk *walk, gsize address)
{
  IntcodeInstruction instruction;
  guint signs = 0;

  for (guint count = 0; count < LOOK_AHEAD && signs < SIGNS_OF_CODE; count++)
    {
      gboolean is_plain = TRUE;

      if (!decode_unclaimed (walk, address, &instruction) ||
          intcode_instruction_encode (&instruction) != walk->words[address])
        return signs > 0 && intcode_flow_has (walk->flow, address, INTCODE_FLOW_STARTS);

      for (guint i = 0; i <= instruction.operation->operand_count; i++)
        is_plain = is_plain && walk->words[address + i] <= INTCODE_HALT;
      if (count == 0 && is_plain)
        return FALSE;
      signs += walk->words[address] > INTCODE_HALT;
      if (!runs_on (&instruction))
        return signs > 0;
      address += 1 + instruction.operation->operand_count;
    }
  return signs == SIGNS_OF_CODE;
}

void
intcode_flow_init (IntcodeFlow *self, const gint64 *words, gsize length, gsize entry, gsize guessed)
{
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (gsize));
  Walk walk = { self, words, pending };

  self->length = MIN (length, INTCODE_FLOW_WORDS);
  self->marks = g_malloc0 (self->length);
  if (entry < self->length)
    self->marks[entry] = INTCODE_FLOW_ENTRY;

  /* Follow from address 0 first, since @entry may lie between a call's constant and its jump. */
  follow (&walk, 0);
  follow (&walk, entry);
  for (gsize address = 0; address < MIN (guessed, self->length); address++)
    if (words[address] > 0 && reads_as_code (&walk, address))
      follow (&walk, address);
}

void
intcode_flow_clear (IntcodeFlow *self)
{
  g_clear_pointer (&self->marks, g_free);
}

char *
intcode_flow_get_label (const IntcodeFlow *self, const IntcodeNames *names, gsize address)
{
  const char *name = intcode_names_get (names, address);
  g_autofree char *label = NULL;

  if (name != NULL || !intcode_flow_has (self, address, INTCODE_FLOW_JUMPED_TO) ||
      !intcode_flow_has (self, address, INTCODE_FLOW_STARTS))
    return g_strdup (name);
  label = g_strdup_printf ("L%zu", address);
  return g_hash_table_contains (names->addresses, label) ? NULL : g_steal_pointer (&label);
}

void
intcode_flow_format (const IntcodeFlow *self,
                     const IntcodeNames *names,
                     const IntcodeInstruction *instruction,
                     GString *out)
{
  const char *operands[INTCODE_MAX_OPERANDS] = { NULL };
  g_autofree char *target = NULL;

  for (guint i = 0; i < INTCODE_MAX_OPERANDS; i++)
    if (instruction->modes[i] == INTCODE_POSITION)
      operands[i] = intcode_names_get (names, instruction->parameters[i]);
  if (intcode_instruction_is_jump (instruction) && instruction->modes[1] == INTCODE_IMMEDIATE)
    operands[1] = target = intcode_flow_get_label (self, names, instruction->parameters[1]);
  intcode_instruction_format (instruction, operands, out);
}

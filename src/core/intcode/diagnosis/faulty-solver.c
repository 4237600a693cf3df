#include "core/intcode/diagnosis/faulty-solver.h"

#include "core/intcode/machine/instruction.h"

#include <glib/gi18n.h>

#define MOST_STEPS 2000
#define MOST_WORDS 2048 /* past any test program, padding and all */

typedef enum
{
  OUTPUT_IGNORES_MODE,
  MODES_REVERSED,
  WRITE_FOLLOWED,
  NO_RELATIVE_MODE,
  RELATIVE_READ,
  RELATIVE_WRITE,
  RELATIVE_INPUT,
  BASE_SET,
  BASE_IGNORES_MODE,
  JUMP_THEN_ADVANCE,
  JUMP_IGNORES_MODE,
  JUMPS_SWAPPED,
  JUMP_CONDITION,
  JUMP_TO_ZERO,
  LESS_OR_EQUAL,
  LESS_REVERSED,
  FALSE_UNWRITTEN,
  NO_GROWTH,
  MINUS_LOST,
  NARROW_WORDS,
  STALE_CODE,
  FIRST_OUTPUT,
  ZERO_OUTPUT,
  MISTAKES,
} Mistake;

static const SolventMistake mistakes[MISTAKES] = {
  [OUTPUT_IGNORES_MODE] = { "output-ignores-mode",
                            N_ ("Ignoring the mode of the output instruction, as in 104 and 204"),
                            2 },
  [MODES_REVERSED] = { "modes-reversed",
                       N_ ("Reading the mode digits from the left, not from the right"), 1 },
  [WRITE_FOLLOWED] = { "write-followed",
                       N_ ("Looking up the operand that is written to, when it is already the "
                           "address"),
                       1 },
  [NO_RELATIVE_MODE] = { "no-relative-mode", N_ ("Having no opcode 9 and no relative mode"), 1 },
  [RELATIVE_READ] = { "relative-read",
                      N_ ("Not reading a relative operand from the address that is the base plus "
                          "the operand"),
                      3 },
  [RELATIVE_WRITE] = { "relative-write", N_ ("Ignoring relative mode in writes"), 3 },
  [RELATIVE_INPUT] = { "relative-input",
                       N_ ("Ignoring relative mode in the input instruction, 203"), 1 },
  [BASE_SET] = { "base-set", N_ ("Setting the relative base in opcode 9, instead of adding to it"),
                 1 },
  [BASE_IGNORES_MODE] = { "base-ignores-mode",
                          N_ ("Ignoring the mode of opcode 9, as in 9, 109 and 209"), 2 },
  [JUMP_THEN_ADVANCE] = { "jump-then-advance",
                          N_ ("Advancing the instruction pointer after a jump is taken"), 1 },
  [JUMP_IGNORES_MODE] = { "jump-ignores-mode", N_ ("Ignoring the mode of a jump’s target"), 2 },
  [JUMPS_SWAPPED] = { "jumps-swapped", N_ ("Swapping the conditions of the jumps, opcodes 5 and 6"),
                      3 },
  [JUMP_CONDITION] = { "jump-condition",
                       N_ ("Not taking every number but 0 as true in a jump, negative ones too"),
                       4 },
  [JUMP_TO_ZERO] = { "jump-to-zero", N_ ("Taking a jump to address 0 for no jump"), 1 },
  [LESS_OR_EQUAL] = { "less-or-equal", N_ ("Testing for less than or equal in opcode 7"), 1 },
  [LESS_REVERSED] = { "less-reversed", N_ ("Testing for greater than in opcode 7"), 1 },
  [FALSE_UNWRITTEN] = { "false-unwritten", N_ ("Not writing 0 where a comparison is false"), 3 },
  [NO_GROWTH] = { "no-growth", N_ ("Memory that does not grow far enough past the program"), 4 },
  [MINUS_LOST] = { "minus-lost", N_ ("Losing the minus signs in reading the program"), 1 },
  [NARROW_WORDS] = { "32-bits", N_ ("Holding numbers in 32 bits, not 64"), 3 },
  [STALE_CODE] = { "stale-code",
                   N_ ("Reading instructions from a copy that the program’s writes do not reach"),
                   1 },
  [FIRST_OUTPUT] = { "first-output", N_ ("Stopping at the first output"), 1 },
  [ZERO_OUTPUT] = { "zero-output", N_ ("Taking an output of 0 for no output"), 1 },
};

typedef struct
{
  const IntcodeProgram *program;
  guint styles[MISTAKES]; /* from 1; 0 where it does not make that mistake */
  gint64 memory[MOST_WORDS];
  gint64 ip, base, opcode, word;
  gboolean crashed;
} Machine;

const SolventMistake *
intcode_faulty_solver_get_mistake (guint index)
{
  return index < MISTAKES ? &mistakes[index] : NULL;
}

static gint64
plus (gint64 a, gint64 b)
{
  return (gint64) ((guint64) a + (guint64) b);
}

/* The four styles of NO_GROWTH: memory never grows, not on reading, not on writing, or only by 100
 * words. */
static gint64 *
word_at (Machine *self, gint64 address, gboolean writing)
{
  guint style = self->styles[NO_GROWTH];
  gsize size = style == 4                                   ? self->program->length + 100
               : style == 1 || style == (writing ? 3U : 2U) ? self->program->length
                                                            : MOST_WORDS;

  self->crashed |= (guint64) address >= MIN (size, MOST_WORDS);
  return &self->memory[self->crashed ? 0 : address];
}

/* The three styles of NARROW_WORDS: results wrap, the program's own words wrap too, or an overflow
 * crashes. */
static gint64
narrow (Machine *self, gint64 value)
{
  self->crashed |= self->styles[NARROW_WORDS] == 3 && value != (gint32) value;
  return self->styles[NARROW_WORDS] ? (gint32) value : value;
}

static gint64
fetch (Machine *self, int offset)
{
  guint64 address = plus (self->ip, offset);

  if (self->styles[STALE_CODE] && address < self->program->length)
    return self->program->words[address];
  return *word_at (self, (gint64) address, FALSE);
}

/* Operands count from 1. */
static IntcodeMode
mode_of (const Machine *self, int operand)
{
  static const int places[] = { 100, 1000, 10000 };
  gboolean jump = self->opcode == INTCODE_JUMP_IF_NONZERO || self->opcode == INTCODE_JUMP_IF_ZERO;
  guint ignored = self->opcode == INTCODE_OUTPUT        ? self->styles[OUTPUT_IGNORES_MODE]
                  : self->opcode == INTCODE_ADJUST_BASE ? self->styles[BASE_IGNORES_MODE]
                  : jump && operand == 2                ? self->styles[JUMP_IGNORES_MODE]
                                                        : 0;

  if (ignored)
    return ignored - 1;
  return self->word / places[self->styles[MODES_REVERSED] ? 3 - operand : operand - 1] % 10;
}

static gint64
get (Machine *self, int operand)
{
  gint64 parameter = fetch (self, operand);
  IntcodeMode mode = mode_of (self, operand);
  guint style = mode == INTCODE_RELATIVE ? self->styles[RELATIVE_READ] : 0;

  if (mode == INTCODE_IMMEDIATE)
    return parameter;
  if (style == 1)
    return plus (parameter, self->base);
  if (mode == INTCODE_POSITION || style > 1)
    return plus (*word_at (self, parameter, FALSE), style == 2 ? self->base : 0);
  return *word_at (self, plus (parameter, self->base), FALSE);
}

/* The three styles of RELATIVE_WRITE: the base is left out of every write, of all but input, or
 * only of comparisons. */
static void
put (Machine *self, int operand, gint64 value)
{
  gint64 address = fetch (self, operand);
  guint style = self->styles[RELATIVE_WRITE];
  gboolean ignores_base = self->opcode == INTCODE_INPUT
                              ? style == 1 || self->styles[RELATIVE_INPUT]
                              : style > 0 && (style < 3 || self->opcode >= INTCODE_LESS_THAN);

  if (mode_of (self, operand) == INTCODE_RELATIVE && !ignores_base)
    address = plus (address, self->base);
  if (self->styles[WRITE_FOLLOWED])
    address = *word_at (self, address, FALSE);
  *word_at (self, address, TRUE) = narrow (self, value);
}

/* In the two lists of styles, 1 is for opcode 5, 2 for opcode 6, and 3 for both. */
static void
jump (Machine *self)
{
  guint bit = self->opcode == INTCODE_JUMP_IF_NONZERO ? 1 : 2;
  guint style = self->styles[JUMP_CONDITION];
  gint64 value = get (self, 1), target = get (self, 2);
  gboolean truth = style & bit ? value > 0 : style == 4 && bit == 1 ? value == 1 : value != 0;

  if (self->styles[JUMPS_SWAPPED] & bit)
    truth = !truth;
  if (truth == (bit == 1) && (target != 0 || !self->styles[JUMP_TO_ZERO]))
    self->ip = plus (target, self->styles[JUMP_THEN_ADVANCE] ? 3 : 0);
  else
    self->ip += 3;
}

static void
calculate (Machine *self)
{
  gint64 a = get (self, 1), b = get (self, 2);
  gboolean less = self->styles[LESS_REVERSED] ? a > b : a < b;
  gboolean equality = self->opcode == INTCODE_EQUALS;
  gboolean truth = equality ? a == b : less || (a == b && self->styles[LESS_OR_EQUAL]);

  if (self->opcode == INTCODE_ADD)
    put (self, 3, plus (a, b));
  else if (self->opcode == INTCODE_MULTIPLY)
    put (self, 3, (gint64) ((guint64) a * (guint64) b));
  else if (truth || !(self->styles[FALSE_UNWRITTEN] & (equality ? 2 : 1)))
    put (self, 3, truth);
  self->ip += 4;
}

static void
step (Machine *self, gint64 input, gint64 *output)
{
  gint64 value;

  switch (self->opcode)
    {
    case INTCODE_ADD:
    case INTCODE_MULTIPLY:
    case INTCODE_LESS_THAN:
    case INTCODE_EQUALS:
      calculate (self);
      return;
    case INTCODE_JUMP_IF_NONZERO:
    case INTCODE_JUMP_IF_ZERO:
      jump (self);
      return;
    case INTCODE_INPUT:
      put (self, 1, input);
      break;
    case INTCODE_OUTPUT:
      value = get (self, 1);
      if (value != 0 || !self->styles[ZERO_OUTPUT])
        *output = value;
      break;
    case INTCODE_ADJUST_BASE:
      self->crashed |= self->styles[NO_RELATIVE_MODE] != 0;
      self->base = plus (get (self, 1), self->styles[BASE_SET] ? 0 : self->base);
      break;
    default:
      self->crashed = TRUE;
    }
  self->ip += 2;
}

gint64
intcode_faulty_solver_run (const IntcodeProgram *program,
                           gint64 input,
                           const SolventHypothesis *hypothesis)
{
  g_autofree Machine *self = g_new0 (Machine, 1);
  gint64 output = SOLVENT_TEST_CASE_NO_ANSWER;

  self->program = program;
  for (guint i = 0; i < hypothesis->count; i++)
    self->styles[hypothesis->mistakes[i].mistake] = hypothesis->mistakes[i].style + 1;
  for (gsize i = 0; i < MIN (program->length, MOST_WORDS); i++)
    {
      gint64 word = self->styles[MINUS_LOST] ? ABS (program->words[i]) : program->words[i];

      self->memory[i] = self->styles[NARROW_WORDS] == 1 ? word : narrow (self, word);
    }

  for (int steps = 0; steps < MOST_STEPS && !self->crashed; steps++)
    {
      self->word = fetch (self, 0);
      self->opcode = self->word % 100;
      if (!self->crashed && (self->opcode == INTCODE_HALT ||
                             (self->styles[FIRST_OUTPUT] && output != SOLVENT_TEST_CASE_NO_ANSWER)))
        return output;
      step (self, input, &output);
    }
  return SOLVENT_TEST_CASE_NO_ANSWER;
}

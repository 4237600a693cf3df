/* A test case for each feature comes first. After those come medleys, which run several features'
 * code and fold the results into one number, so that a user who tests by hand learns much from one
 * run.
 *
 * Beside the user's own program, a test program is like it. It demands no more, reads one number
 * before it puts any out, and is padded to the same length, by which many machines size their
 * memory. */
#include "core/intcode/diagnosis/test-suite.h"

#include "core/base/error.h"
#include "core/intcode/assembly/assemble.h"
#include "core/intcode/diagnosis/demands.h"
#include "core/intcode/diagnosis/faulty-solver.h"
#include "core/intcode/diagnosis/feature.h"
#include "core/intcode/machine/numbers.h"

#include <glib/gi18n.h>

#define MEDLEYS 6
#define MEDLEY_INPUT 57
#define IDLE_INPUT_CODE "in [idle]|"
#define IDLE_INPUT_DATA "|idle: data 0"
#define LONGEST_PADDING 990 /* so that address 1000 is still past the end */

/* What the puzzles give to their programs. The first runs the self-test of either day. */
static const gint64 puzzle_inputs[] = { 1, 2, 5 };

typedef struct
{
  const IntcodeFeature *feature; /* NULL for a medley, and for the user's own */
  char *source;
  IntcodeProgram *program;
  IntcodeDemands demands[SOLVENT_TEST_CASE_PARTS]; /* of the user's own */
} Script;

static void
script_free (gpointer data)
{
  Script *self = data;

  g_free (self->source);
  intcode_program_unref (self->program);
  g_free (self);
}

static gint64
run_faulty_solver (const SolventTestCase *test_case,
                   guint part,
                   const SolventHypothesis *hypothesis,
                   guint ties)
{
  return intcode_faulty_solver_run (((const Script *) test_case->content)->program,
                                    test_case->values[part], hypothesis);
}

static guint
count_parts (const SolventTestSetup *setup)
{
  return CLAMP (setup->fixed_count, 1, SOLVENT_TEST_CASE_PARTS);
}

static IntcodeDemands
get_allowed (const SolventTestSetup *setup, guint part)
{
  return setup->own != NULL ? ((const Script *) setup->own->content)->demands[part]
                            : INTCODE_DEMANDS_ALL;
}

/* Takes what @script points to. It has @input, unless the solver has numbers of its own. */
static SolventTestCase *
test_case_new (const SolventTestSetup *setup, Script script, gint64 input)
{
  g_autofree char *line = intcode_numbers_to_text (script.program->words, script.program->length);
  SolventTestCase *test_case = solvent_test_case_new (
      g_strconcat (line, "\n", NULL), g_memdup2 (&script, sizeof script), script_free);

  for (guint part = 0; part < count_parts (setup); part++)
    test_case->values[part] = setup->fixed_count > 0 ? setup->fixed_values[part] : input;
  return test_case;
}

static SolventTestCase *
read_own (const SolventTestSetup *setup, const char *text, GError **error)
{
  Script script = { .program = intcode_program_parse (text, error) };
  g_autoptr (SolventTestCase) test_case =
      script.program != NULL ? test_case_new (setup, script, puzzle_inputs[0]) : NULL;
  IntcodeDemands *demands;
  gint64 output;

  if (test_case == NULL)
    return NULL;
  test_case->rank = SOLVENT_TEST_CASE_OWN;
  test_case->most_mistakes = 0;
  demands = ((Script *) test_case->content)->demands;
  for (guint part = 0; part < count_parts (setup); part++)
    if (!intcode_demands_measure (script.program, &test_case->values[part], 1, &demands[part],
                                  &test_case->expected[part]))
      {
        solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                           _ ("With the one input %lld, this program gives no answer. A machine is "
                              "tested on the program of day 5 or day 9"),
                           (long long) test_case->values[part]);
        return NULL;
      }
  /* A solver that takes any number must be ready for each part's. */
  for (gsize i = 1; setup->fixed_count == 0 && i < G_N_ELEMENTS (puzzle_inputs); i++)
    {
      IntcodeDemands more;

      if (intcode_demands_measure (script.program, &puzzle_inputs[i], 1, &more, &output))
        demands[0] |= more;
    }
  return g_steal_pointer (&test_case);
}

/* Sets @padding to how many zeros follow the program itself. */
static IntcodeProgram *
assemble (const SolventTestSetup *setup, const char *source, gsize *padding)
{
  const Script *own = setup->own != NULL ? setup->own->content : NULL;
  gsize length = own != NULL ? MIN (own->program->length, LONGEST_PADDING) : 0;
  g_autofree char *bare = g_strconcat (source, "\nend:", NULL), *padded = NULL;
  g_autoptr (IntcodeProgram) program = intcode_assemble (bare, NULL);

  *padding = length - MIN (length, program->length);
  if (*padding == 0)
    return g_steal_pointer (&program);
  padded = g_strdup_printf ("%s\nzero %zu\nend:", source, *padding);
  return intcode_assemble (padded, NULL);
}

static char *
abridge (const IntcodeProgram *program, gsize padding)
{
  g_autofree char *line = intcode_numbers_to_text (program->words, program->length - padding);
  g_autofree char *rest =
      g_strdup_printf (ngettext ("Then comes %u zero, to make it as long as your own.",
                                 "Then come %u zeros, to make it as long as your own.", padding),
                       (guint) padding);

  return g_strjoin ("\n", line, rest, NULL);
}

/* Takes @source. NULL where the program demands too much in every part. Where it does in only one,
 * the machine for that part may crash on it. */
static SolventTestCase *
make_from_source (const SolventTestSetup *setup, const IntcodeFeature *feature, char *source)
{
  gsize padding;
  Script script = { feature, g_strdelimit (source, "|", '\n') };
  g_autoptr (SolventTestCase) test_case = NULL;
  guint asked = 0;

  script.program = assemble (setup, source, &padding);
  test_case = test_case_new (setup, script, feature != NULL ? feature->input : MEDLEY_INPUT);
  test_case->second_value = feature != NULL ? feature->second_input : 0;
  test_case->most_mistakes = 2;
  if (padding > 0)
    test_case->abridged = abridge (script.program, padding);
  for (guint part = 0; part < count_parts (setup); part++)
    {
      gint64 inputs[] = { test_case->values[part], test_case->second_value }, output;
      IntcodeDemands demands;

      if (!intcode_demands_measure (script.program, inputs, G_N_ELEMENTS (inputs), &demands,
                                    &output) ||
          (demands & ~get_allowed (setup, part)) != 0)
        continue;
      test_case->expected[part] = output;
      asked++;
    }
  test_case->may_lack_answer = asked < count_parts (setup) || test_case->second_value != 0;
  return asked > 0 ? g_steal_pointer (&test_case) : NULL;
}

static gboolean
reads_input (const IntcodeFeature *feature)
{
  return g_str_has_prefix (feature->code, "in ") || strstr (feature->code, "|in ") != NULL;
}

static SolventTestCase *
make_single (const SolventTestSetup *setup, const IntcodeFeature *feature)
{
  gboolean adds_input = setup->own != NULL && !reads_input (feature);
  SolventTestCase *test_case;

  if (feature->second_input != 0 && !setup->takes_second_value)
    return NULL;
  test_case = make_from_source (
      setup, feature,
      g_strconcat (adds_input ? IDLE_INPUT_CODE : "", feature->code,
                   feature->kind == INTCODE_FEATURE_PIECE ? "|out [r]|hlt|r: data 0" : "",
                   adds_input ? IDLE_INPUT_DATA : "", feature->data != NULL ? "|" : NULL,
                   feature->data, NULL));
  if (test_case != NULL && feature->kind == INTCODE_FEATURE_ADVISORY)
    {
      test_case->rank = SOLVENT_TEST_CASE_ADVISORY;
      test_case->warning = &feature->name;
    }
  return test_case;
}

static gboolean
suits_medley (const SolventTestSetup *setup, const IntcodeFeature *feature)
{
  g_autoptr (SolventTestCase) test_case = setup->own != NULL ? make_single (setup, feature) : NULL;

  return setup->own == NULL ||
         (test_case != NULL && !test_case->may_lack_answer && !reads_input (feature));
}

/* Each piece has @chance in 8 of being in it. The sum stays far below 32 bits by itself. */
static SolventTestCase *
make_medley (const SolventTestSetup *setup, guint chance, SolventRandom *random)
{
  g_autoptr (GString) data = g_string_new ("|r: data 0|sum: data 0"); /* so r + 1 is the sum */
  GString *code = g_string_new (setup->own != NULL ? IDLE_INPUT_CODE : "");
  gboolean relative;

  for (guint i = 0; i < INTCODE_FEATURES; i++)
    {
      const IntcodeFeature *feature = &intcode_feature_list[i];

      if (feature->kind != INTCODE_FEATURE_PIECE || solvent_random_below (random, 8) >= chance ||
          !suits_medley (setup, feature))
        continue;
      g_string_append_printf (code, "%s|mul [r], %u, [r]|add [sum], [r], [sum]|", feature->code,
                              2 * i + 1);
      if (feature->data != NULL)
        g_string_append_printf (data, "|%s", feature->data);
    }
  relative = solvent_random_below (random, 8) < chance &&
             (get_allowed (setup, 0) & INTCODE_DEMANDS_RELATIVE_MODE) != 0;
  g_string_append_printf (code, "%s|hlt%s%s", relative ? "arb 1|out [rb + r]" : "out [sum]",
                          data->str, setup->own != NULL ? IDLE_INPUT_DATA : "");
  return make_from_source (setup, NULL, g_string_free (code, FALSE));
}

static SolventTestCase *
make_test_case (const SolventTestSetup *setup, guint index, SolventRandom *random)
{
  if (index < INTCODE_FEATURES)
    return make_single (setup, &intcode_feature_list[index]);
  return make_medley (setup, 8 - (index - INTCODE_FEATURES) % 7, random);
}

static const SolventMistake *
find_lead (const SolventTestCase *test_case, guint part, gint64 got)
{
  const IntcodeFeature *feature = ((const Script *) test_case->content)->feature;

  return feature != NULL ? &feature->name : NULL;
}

static char *
illustrate (const SolventTestCase *test_case, guint part)
{
  const Script *script = test_case->content;
  g_auto (GStrv) lines = NULL;
  GString *text;

  if (script->feature == NULL)
    return NULL;
  lines = g_strsplit (script->source, "\n", -1);
  text = g_string_new (NULL);
  g_string_printf (text, "; %s", _ (script->feature->name.description));
  for (char **line = lines; *line != NULL; line++)
    {
      int label = strchr (*line, ':') != NULL ? (int) strcspn (*line, ":") + 1 : 0;

      g_string_append_printf (text, "\n%-7.*s%s", label, *line,
                              *line + label + strspn (*line + label, " "));
    }
  if (strstr (script->source, "[end") != NULL)
    g_string_append (text, "\nend:");
  return g_strchomp (g_string_free (text, FALSE));
}

#define CUES " output outputs out result answer code "

const SolventTestSuite intcode_test_suite = {
  .id = "intcode",
  .title = N_ ("Intcode Machine"),
  .parts = 1,
  .titles = { N_ ("Last output") },
  .cues = { CUES, CUES },
  .least = SOLVENT_TEST_CASE_UNASKED + 1,
  .most = G_MAXINT64,
  .takes_value = TRUE,
  .test_cases = INTCODE_FEATURES + MEDLEYS,
  .effort = 20000,
  .read_own = read_own,
  .make_test_case = make_test_case,
  .get_mistake = intcode_faulty_solver_get_mistake,
  .run_faulty_solver = run_faulty_solver,
  .find_lead = find_lead,
  .illustrate = illustrate,
};

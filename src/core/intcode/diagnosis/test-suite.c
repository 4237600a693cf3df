/* A test case for each feature comes first. After those come medleys, which run several features'
 * code and fold the results into one number, so that a user who tests by hand learns much from one
 * run. */
#include "core/intcode/diagnosis/test-suite.h"

#include "core/intcode/assembly/assemble.h"
#include "core/intcode/diagnosis/faulty-solver.h"
#include "core/intcode/diagnosis/feature.h"
#include "core/intcode/machine/numbers.h"

#include <glib/gi18n.h>

#define MEDLEYS 6
#define MEDLEY_INPUT 57

typedef struct
{
  const IntcodeFeature *feature; /* NULL for a medley */
  char *source;
  IntcodeProgram *program;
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
                                    test_case->value, hypothesis);
}

/* Takes @source. */
static SolventTestCase *
test_case_new (const IntcodeFeature *feature, char *source, gint64 input)
{
  Script script = { feature, g_strdelimit (source, "|", '\n'), intcode_assemble (source, NULL) };
  g_autofree char *line = intcode_numbers_to_text (script.program->words, script.program->length);
  SolventTestCase *test_case = solvent_test_case_new (
      g_strconcat (line, "\n", NULL), g_memdup2 (&script, sizeof script), script_free);

  test_case->value = input;
  test_case->expected[0] = run_faulty_solver (test_case, 0, &(SolventHypothesis){ 0 }, 0);
  if (feature != NULL && feature->kind == INTCODE_FEATURE_EXTREME)
    test_case->rank = SOLVENT_TEST_CASE_EXTREME;
  return test_case;
}

static SolventTestCase *
make_single (const IntcodeFeature *feature)
{
  gboolean whole = feature->kind == INTCODE_FEATURE_WHOLE;
  const char *end = strstr (feature->code, "[end") != NULL ? "|end:" : "";

  return test_case_new (feature,
                        g_strconcat (feature->code, whole ? "" : "|out [r]|hlt|r: data 0",
                                     feature->data != NULL ? "|" : "",
                                     feature->data != NULL ? feature->data : "", end, NULL),
                        feature->input);
}

/* Each piece has @chance in 8 of being in it. The sum stays far below 32 bits by itself. */
static SolventTestCase *
make_medley (guint chance, SolventRandom *random)
{
  g_autoptr (GString) data = g_string_new ("|r: data 0|sum: data 0"); /* so r + 1 is the sum */
  GString *code = g_string_new (NULL);

  for (guint i = 0; i < INTCODE_FEATURES; i++)
    {
      const IntcodeFeature *feature = &intcode_feature_list[i];

      if (feature->kind != INTCODE_FEATURE_PIECE || solvent_random_below (random, 8) >= chance)
        continue;
      g_string_append_printf (code, "%s|mul [r], %u, [r]|add [sum], [r], [sum]|", feature->code,
                              2 * i + 1);
      if (feature->data != NULL)
        g_string_append_printf (data, "|%s", feature->data);
    }
  g_string_append_printf (
      code, "%s|hlt%s|end:",
      solvent_random_below (random, 8) < chance ? "arb 1|out [rb + r]" : "out [sum]", data->str);
  return test_case_new (NULL, g_string_free (code, FALSE), MEDLEY_INPUT);
}

static SolventTestCase *
make_test_case (guint index, SolventRandom *random)
{
  if (index < INTCODE_FEATURES)
    return make_single (&intcode_feature_list[index]);
  return make_medley (8 - (index - INTCODE_FEATURES) % 7, random);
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
  g_auto (GStrv) lines = g_strsplit (script->source, "\n", -1);
  GString *text;

  if (script->feature == NULL)
    return NULL;
  text = g_string_new (NULL);
  g_string_printf (text, "; %s", _ (script->feature->name.description));
  for (char **line = lines; *line != NULL; line++)
    {
      int label = strchr (*line, ':') != NULL ? (int) strcspn (*line, ":") + 1 : 0;

      g_string_append_printf (text, "\n%-7.*s%s", label, *line,
                              *line + label + strspn (*line + label, " "));
    }
  return g_strchomp (g_string_free (text, FALSE));
}

const SolventTestSuite intcode_test_suite = {
  .id = "intcode",
  .title = N_ ("Intcode Machine"),
  .parts = 1,
  .titles = { N_ ("Last output") },
  .cues = { " output outputs out result answer code " },
  .least = SOLVENT_TEST_CASE_UNASKED + 1,
  .most = G_MAXINT64,
  .takes_value = TRUE,
  .test_cases = INTCODE_FEATURES + MEDLEYS,
  .effort = 20000,
  .make_test_case = make_test_case,
  .get_mistake = intcode_faulty_solver_get_mistake,
  .run_faulty_solver = run_faulty_solver,
  .find_lead = find_lead,
  .illustrate = illustrate,
};

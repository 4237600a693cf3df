/* A probe for each feature comes first. After those come medleys, which run several pieces and fold
 * their results into one number, so that a person learns much from a single run. */
#include "core/intcode/exam.h"

#include "core/intcode/assemble.h"
#include "core/intcode/feature.h"
#include "core/intcode/mimic.h"
#include "core/intcode/numbers.h"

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
mimic (const SolventProbe *probe, guint part, const SolventSuspect *suspect, guint ties)
{
  return intcode_mimic_run (((const Script *) probe->content)->program, probe->value, suspect);
}

/* Takes @source. */
static SolventProbe *
probe_new (const IntcodeFeature *feature, char *source, gint64 input)
{
  Script script = { feature, g_strdelimit (source, "|", '\n'), intcode_assemble (source, NULL) };
  g_autofree char *line = intcode_numbers_to_text (script.program->words, script.program->length);
  SolventProbe *probe = solvent_probe_new (g_strconcat (line, "\n", NULL),
                                           g_memdup2 (&script, sizeof script), script_free);

  probe->value = input;
  probe->expected[0] = mimic (probe, 0, &(SolventSuspect){ 0 }, 0);
  if (feature != NULL && feature->kind == INTCODE_FEATURE_EXTREME)
    probe->rank = SOLVENT_PROBE_EXTREME;
  return probe;
}

static SolventProbe *
make_single (const IntcodeFeature *feature)
{
  gboolean whole = feature->kind == INTCODE_FEATURE_WHOLE;
  const char *end = strstr (feature->code, "[end") != NULL ? "|end:" : "";

  return probe_new (feature,
                    g_strconcat (feature->code, whole ? "" : "|out [r]|hlt|r: data 0",
                                 feature->data != NULL ? "|" : "",
                                 feature->data != NULL ? feature->data : "", end, NULL),
                    feature->input);
}

/* Each piece has @chance in 8 of being in it. The sum stays far below 32 bits by itself. */
static SolventProbe *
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
  return probe_new (NULL, g_string_free (code, FALSE), MEDLEY_INPUT);
}

static SolventProbe *
make_probe (guint index, SolventRandom *random)
{
  if (index < INTCODE_FEATURES)
    return make_single (&intcode_feature_list[index]);
  return make_medley (8 - (index - INTCODE_FEATURES) % 7, random);
}

static const SolventMistake *
find_lead (const SolventProbe *probe, guint part, gint64 got)
{
  const IntcodeFeature *feature = ((const Script *) probe->content)->feature;

  return feature != NULL ? &feature->lead : NULL;
}

static char *
illustrate (const SolventProbe *probe, guint part)
{
  const Script *script = probe->content;
  g_auto (GStrv) lines = g_strsplit (script->source, "\n", -1);
  GString *text;

  if (script->feature == NULL)
    return NULL;
  text = g_string_new (NULL);
  g_string_printf (text, "; %s", _ (script->feature->lead.description));
  for (char **line = lines; *line != NULL; line++)
    {
      int label = strchr (*line, ':') != NULL ? (int) strcspn (*line, ":") + 1 : 0;

      g_string_append_printf (text, "\n%-7.*s%s", label, *line,
                              *line + label + strspn (*line + label, " "));
    }
  return g_strchomp (g_string_free (text, FALSE));
}

const SolventExam intcode_exam = {
  .id = "intcode",
  .title = N_ ("Intcode Machine"),
  .parts = 1,
  .titles = { N_ ("Last output") },
  .cues = { " output outputs out result answer code " },
  .least = SOLVENT_PROBE_UNASKED + 1,
  .most = G_MAXINT64,
  .takes_value = TRUE,
  .probes = INTCODE_FEATURES + MEDLEYS,
  .effort = 20000,
  .make_probe = make_probe,
  .get_mistake = intcode_mimic_get_mistake,
  .mimic = mimic,
  .find_lead = find_lead,
  .illustrate = illustrate,
};

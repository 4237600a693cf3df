#include "core/base/trial/trial.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/trial/leads.h"
#include "core/base/trial/printout.h"
#include "core/base/trial/reading.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_QUESTIONS 10
#define CONVINCING_FAILURES 4
#define MOST_SHRINKS 160
#define NARROWEST_CHOICE 16

struct _SolventTrial
{
  const SolventExam *exam;
  guint parts; /* a bit for each that is tested */
  guint64 seed;
  SolventReading *reading; /* NULL in a brief trial */

  SolventTrialStage stage;
  SolventProbe *probe;
  guint next_index;
  guint questions;
  GArray *runs;     /* of SolventRun */
  int failure;      /* an index into the runs, or -1 */
  guint unshrunk;   /* how many runs there were when shrinking began */
  GPtrArray *tries; /* simpler forms of the failure */
  guint next_try;
  guint tries_left;
  gboolean saw_number;
  GArray *causes;
};

static void
run_clear (gpointer data)
{
  SolventRun *run = data;

  solvent_probe_unref (run->probe);
  g_free (run->mishap);
}

SolventTrial *
solvent_trial_new_brief (const SolventExam *exam)
{
  SolventTrial *self = g_new0 (SolventTrial, 1);

  self->exam = exam;
  self->parts = (1U << exam->parts) - 1;
  self->runs = g_array_new (FALSE, FALSE, sizeof (SolventRun));
  g_array_set_clear_func (self->runs, run_clear);
  self->failure = -1;
  self->tries = g_ptr_array_new_with_free_func ((GDestroyNotify) solvent_probe_unref);
  self->causes = g_array_new (FALSE, FALSE, sizeof (SolventLineupCause));
  return self;
}

SolventTrial *
solvent_trial_new (const SolventExam *exam, guint part, guint64 seed)
{
  SolventTrial *self = solvent_trial_new_brief (exam);

  if (part > 0)
    self->parts = 1U << (part - 1);
  self->seed = seed;
  self->reading = solvent_reading_new (exam, self->parts);
  return self;
}

static SolventRun *
run_at (const SolventTrial *self, guint index)
{
  return &g_array_index (self->runs, SolventRun, index);
}

static void
add_run (SolventTrial *self, SolventRun run)
{
  run.probe = solvent_probe_ref (run.probe);
  run.mishap = g_strdup (run.mishap);
  g_array_append_val (self->runs, run);
}

SolventTrial *
solvent_trial_copy (const SolventTrial *self)
{
  SolventTrial *copy = solvent_trial_new_brief (self->exam);

  for (guint i = 0; i < self->runs->len; i++)
    add_run (copy, *run_at (self, i));
  g_array_append_vals (copy->causes, self->causes->data, self->causes->len);
  copy->parts = self->parts;
  copy->stage = self->stage;
  copy->probe = self->probe != NULL ? solvent_probe_ref (self->probe) : NULL;
  copy->failure = self->failure;
  return copy;
}

void
solvent_trial_free (SolventTrial *self)
{
  g_clear_pointer (&self->reading, solvent_reading_free);
  g_clear_pointer (&self->probe, solvent_probe_unref);
  g_array_unref (self->runs);
  g_ptr_array_unref (self->tries);
  g_array_unref (self->causes);
  g_free (self);
}

static SolventProbe *
make_probe (const SolventTrial *self, guint index)
{
  SolventRandom random = { self->seed };

  random.state = solvent_random_next (&random) + index;
  return self->exam->make_probe (index, &random);
}

static gboolean
was_run (const SolventTrial *self, const SolventProbe *probe)
{
  for (guint i = 0; i < self->runs->len; i++)
    if (g_str_equal (run_at (self, i)->probe->text, probe->text) &&
        run_at (self, i)->probe->value == probe->value)
      return TRUE;
  return FALSE;
}

/* Whether more questions could tell anything new. */
static gboolean
leave_doubt (const SolventTrial *self, const GArray *suspects)
{
  guint failures = 0;

  for (guint i = 1; i < suspects->len; i++)
    if (g_array_index (suspects, SolventSuspect, i).slips[0].mistake !=
        g_array_index (suspects, SolventSuspect, 0).slips[0].mistake)
      return TRUE;
  for (guint i = 0; i < self->runs->len; i++)
    failures +=
        solvent_exam_is_wrong (run_at (self, i), 0) || solvent_exam_is_wrong (run_at (self, i), 1);
  return suspects->len > 0 && failures < CONVINCING_FAILURES;
}

/* The new probe that best tells apart the mistakes that still fit, or NULL. */
static SolventProbe *
choose_question (const SolventTrial *self)
{
  g_autoptr (GArray) suspects = solvent_lineup_find_suspects (self->exam, self->runs);
  guint left =
      CLAMP (self->exam->effort / (suspects->len + 1), NARROWEST_CHOICE, 3 * self->exam->probes);
  SolventProbe *best = NULL;
  double least = INFINITY;

  if (self->reading != NULL && !leave_doubt (self, suspects))
    return NULL;
  for (guint index = 0; least > 0 && left > 0; index++)
    {
      g_autoptr (SolventProbe) probe = make_probe (self, index);
      double confusion;

      if (probe->rank != SOLVENT_PROBE_PLAIN || was_run (self, probe))
        continue;
      left--;
      confusion = solvent_lineup_measure_confusion (self->exam, suspects, probe, self->parts,
                                                    self->failure >= 0);
      if (confusion < least)
        {
          least = confusion;
          g_clear_pointer (&best, solvent_probe_unref);
          best = g_steal_pointer (&probe);
        }
    }
  return best;
}

static SolventProbe *
next_in_order (SolventTrial *self)
{
  while (self->next_index < self->exam->probes)
    {
      g_autoptr (SolventProbe) probe = make_probe (self, self->next_index++);

      if (probe->rank == SOLVENT_PROBE_PLAIN || self->failure < 0)
        return g_steal_pointer (&probe);
    }
  return NULL;
}

static SolventProbe *
next_question (SolventTrial *self)
{
  SolventProbe *probe = next_in_order (self);

  if (probe == NULL && self->failure >= 0 && self->questions++ < MOST_QUESTIONS)
    return choose_question (self);
  return probe;
}

static void
list_tries (SolventTrial *self)
{
  g_ptr_array_set_size (self->tries, 0);
  if (self->failure >= 0 && self->saw_number && self->exam->simplify != NULL)
    self->exam->simplify (run_at (self, self->failure)->probe, self->tries);
  self->tries_left = self->tries->len;
}

/* Goes round the tries until a whole round has brought nothing. */
static SolventProbe *
next_try (SolventTrial *self)
{
  while (self->tries_left > 0 && self->runs->len < self->unshrunk + MOST_SHRINKS)
    {
      SolventProbe *probe;

      self->tries_left--;
      self->next_try %= self->tries->len;
      probe = self->tries->pdata[self->next_try++];
      if (!was_run (self, probe))
        return solvent_probe_ref (probe);
    }
  return NULL;
}

/* This comes before shrinking, whose runs are too much alike to count as evidence. */
static void
find_causes (SolventTrial *self)
{
  g_array_unref (self->causes);
  self->causes = solvent_lineup_find_causes (self->exam, self->runs);
  if (self->failure >= 0)
    solvent_leads_add (self->exam, self->runs, run_at (self, self->failure), self->causes);
}

static void
advance_brief (SolventTrial *self)
{
  find_causes (self);
  if (self->runs->len < SOLVENT_TRIAL_ROUNDS &&
      (self->runs->len < 2 || self->causes->len != 1 ||
       g_array_index (self->causes, SolventLineupCause, 0).confidence == SOLVENT_LINEUP_POSSIBLE))
    self->probe = choose_question (self);
  if (self->probe != NULL)
    g_array_set_size (self->causes, 0);
}

static void
advance_full (SolventTrial *self)
{
  if (self->stage < SOLVENT_TRIAL_SHRINKING && (self->probe = next_question (self)) == NULL)
    {
      if (self->saw_number)
        find_causes (self);
      self->stage = SOLVENT_TRIAL_SHRINKING;
      self->unshrunk = self->runs->len;
      list_tries (self);
    }
  if (self->stage == SOLVENT_TRIAL_SHRINKING)
    self->probe = next_try (self);
}

gboolean
solvent_trial_advance (SolventTrial *self)
{
  g_clear_pointer (&self->probe, solvent_probe_unref);
  if (self->reading == NULL)
    advance_brief (self);
  else
    advance_full (self);
  if (self->probe == NULL)
    self->stage = SOLVENT_TRIAL_OVER;
  return self->probe != NULL;
}

void
solvent_trial_hurry (SolventTrial *self)
{
  if (self->stage == SOLVENT_TRIAL_QUESTIONING)
    {
      self->next_index = self->exam->probes;
      self->questions = MOST_QUESTIONS;
    }
  self->tries_left = 0;
}

static gboolean
has_failed (const SolventRun *run)
{
  return run->probe->rank != SOLVENT_PROBE_ADVISORY &&
         (run->mishap != NULL || solvent_exam_is_wrong (run, 0) || solvent_exam_is_wrong (run, 1));
}

static gboolean
lacks_answer (const SolventRun *run)
{
  return run->mishap != NULL || run->got[0] == SOLVENT_PROBE_NO_ANSWER ||
         run->got[1] == SOLVENT_PROBE_NO_ANSWER;
}

static void
find_first_failure (SolventTrial *self)
{
  self->failure = -1;
  for (guint i = self->runs->len; i-- > 0;)
    if (has_failed (run_at (self, i)))
      self->failure = (int) i;
  self->stage = self->failure < 0 ? SOLVENT_TRIAL_SEEKING : SOLVENT_TRIAL_QUESTIONING;
}

/* A wrong number is not given up for a crash, which may have another cause. */
static void
weigh_try (SolventTrial *self, guint index)
{
  const SolventRun *run = run_at (self, index), *failure = run_at (self, self->failure);

  if (!has_failed (run) || (lacks_answer (run) && !lacks_answer (failure)))
    return;
  self->next_try =
      strlen (run->probe->text) < strlen (failure->probe->text) ? 0 : self->next_try - 1;
  self->failure = (int) index;
  list_tries (self);
}

void
solvent_trial_tell_printout (SolventTrial *self, const char *text, const char *mishap)
{
  gboolean shrinking = self->stage == SOLVENT_TRIAL_SHRINKING;
  guint last = self->runs->len;

  self->saw_number |= solvent_reading_add (self->reading, self->probe, text, mishap == NULL);
  add_run (self, (SolventRun){ self->probe, .mishap = (char *) mishap });
  /* What was learnt from this printout may change how the earlier ones are read. */
  for (guint i = shrinking ? last : 0; i <= last; i++)
    for (guint part = 0; part < SOLVENT_PROBE_PARTS; part++)
      run_at (self, i)->got[part] = solvent_reading_get (self->reading, i, part);
  if (shrinking)
    weigh_try (self, last);
  else
    find_first_failure (self);
}

/* Of a program's outputs, the last is the answer. */
static gboolean
read_answer (const SolventExam *exam, const char *text, gint64 *answer, GError **error)
{
  g_autoptr (GArray) numbers = solvent_printout_scan (text);
  g_autofree char *excerpt = solvent_text_excerpt (text, text + strlen (text));

  if (numbers->len == 0 || (numbers->len > 1 && !exam->takes_value))
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("“%s” is not one whole number"),
                              excerpt);
  *answer = g_array_index (numbers, SolventPrintoutNumber, numbers->len - 1).value;
  return TRUE;
}

gboolean
solvent_trial_tell_answers (SolventTrial *self,
                            const char *const texts[SOLVENT_PROBE_PARTS],
                            gboolean crashed,
                            GError **error)
{
  SolventRun run = { self->probe, { SOLVENT_PROBE_UNASKED, SOLVENT_PROBE_UNASKED } };
  guint parts = 0;

  for (guint part = 0; part < MIN (self->exam->parts, SOLVENT_PROBE_PARTS); part++)
    {
      if (texts[part][strspn (texts[part], " \t\n")] != '\0')
        {
          if (!read_answer (self->exam, texts[part], &run.got[part], error))
            return FALSE;
        }
      else if (crashed && (self->parts & 1U << part))
        run.got[part] = SOLVENT_PROBE_NO_ANSWER;
      parts |= (guint) (run.got[part] != SOLVENT_PROBE_UNASKED) << part;
    }
  if (parts == 0)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("Type what your solver printed"));

  self->parts = parts;
  add_run (self, run);
  if (has_failed (&run) &&
      (self->failure < 0 ||
       strlen (run.probe->text) < strlen (run_at (self, self->failure)->probe->text)))
    self->failure = (int) self->runs->len - 1;
  return TRUE;
}

const SolventExam *
solvent_trial_get_exam (const SolventTrial *self)
{
  return self->exam;
}

SolventTrialStage
solvent_trial_get_stage (const SolventTrial *self)
{
  return self->stage;
}

const SolventProbe *
solvent_trial_get_probe (const SolventTrial *self)
{
  return self->probe;
}

guint
solvent_trial_count_runs (const SolventTrial *self)
{
  return self->runs->len;
}

double
solvent_trial_get_progress (const SolventTrial *self)
{
  double asked = (double) self->next_index / self->exam->probes;

  if (self->stage < SOLVENT_TRIAL_SHRINKING)
    return 0.7 * asked;
  return 0.7 + 0.3 * (self->runs->len - self->unshrunk) / MOST_SHRINKS;
}

gboolean
solvent_trial_saw_number (const SolventTrial *self)
{
  return self->saw_number;
}

const SolventRun *
solvent_trial_get_failure (const SolventTrial *self)
{
  return self->failure >= 0 ? run_at (self, self->failure) : NULL;
}

const GArray *
solvent_trial_get_causes (const SolventTrial *self)
{
  return self->causes;
}

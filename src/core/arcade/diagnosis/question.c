#include "core/arcade/diagnosis/question.h"

#include "core/arcade/diagnosis/explanation.h"
#include "core/base/file.h"
#include "core/base/text.h"

static gboolean
explain_number (const SolventQuestion *self,
                GPtrArray *findings,
                SolventBudget *budget,
                GError **error)
{
  int part = (int) self->topic - ARCADE_QUESTION_ANSWER;
  SolventFinding *finding = NULL;
  gint64 answer;

  if (solvent_question_read_number (self, G_MININT64, &answer, error))
    finding = arcade_explanation_find (self->subject, part, answer, budget, error);
  if (finding != NULL)
    g_ptr_array_add (findings, finding);
  return finding != NULL;
}

static char *
read_log (const SolventQuestion *self, GError **error)
{
  g_autoptr (GFile) file =
      self->topic == ARCADE_QUESTION_LOG_FILE ? g_file_new_for_uri (self->text) : NULL;
  g_autoptr (GBytes) bytes = file != NULL ? solvent_file_read (file, NULL, error)
                                          : g_bytes_new_static (self->text, strlen (self->text));

  return bytes != NULL ? solvent_text_decode (bytes, error) : NULL;
}

static gboolean
replay_log (const SolventQuestion *self, GPtrArray *findings, SolventBudget *budget, GError **error)
{
  g_autofree char *text = read_log (self, error);
  ArcadeReplay *replay =
      text != NULL ? arcade_replay_new (self->subject, text, budget, error) : NULL;

  if (replay != NULL)
    g_ptr_array_add (findings, arcade_replay_to_finding (replay));
  return replay != NULL;
}

SolventQuestion *
arcade_question_new (ArcadeQuestionTopic topic, const char *text, IntcodeProgram *program)
{
  return solvent_question_new (arcade_question_is_number (topic) ? explain_number : replay_log,
                               topic, text, intcode_program_ref (program),
                               (GDestroyNotify) intcode_program_unref);
}

const ArcadeReplay *
arcade_question_get_replay (const SolventQuestion *self)
{
  const SolventFinding *finding = solvent_question_get_finding (self);

  return finding != NULL && !arcade_question_is_number (self->topic) ? finding->detail : NULL;
}

#include "core/arcade/diagnosis/question.h"

#include "core/arcade/diagnosis/explanation.h"
#include "core/arcade/diagnosis/replay-text.h"
#include "core/base/file.h"
#include "core/base/text.h"

#include <glib/gi18n.h>

ArcadeQuestion *
arcade_question_new (ArcadeQuestionTopic topic, IntcodeProgram *program, const char *text)
{
  ArcadeQuestion *self = g_atomic_rc_box_new (ArcadeQuestion);

  *self = (ArcadeQuestion){ topic, intcode_program_ref (program), g_strdup (text),
                            .causes = g_ptr_array_new_with_free_func (g_free) };
  return self;
}

ArcadeQuestion *
arcade_question_ref (ArcadeQuestion *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
question_clear (gpointer data)
{
  ArcadeQuestion *self = data;

  intcode_program_unref (self->program);
  g_free (self->text);
  g_ptr_array_unref (self->causes);
  g_clear_pointer (&self->replay, arcade_replay_free);
}

void
arcade_question_unref (ArcadeQuestion *self)
{
  g_atomic_rc_box_release_full (self, question_clear);
}

static ArcadeQuestion *
new_reply (const ArcadeQuestion *self, ArcadeQuestionOutcome outcome, const char *verdict)
{
  ArcadeQuestion *reply = arcade_question_new (self->topic, self->program, verdict);

  reply->outcome = outcome;
  return reply;
}

ArcadeQuestion *
arcade_question_fail (const ArcadeQuestion *self, const char *why)
{
  return new_reply (self, ARCADE_QUESTION_FAILED, why);
}

static ArcadeQuestion *
explain (const ArcadeQuestion *self, SolventBudget *budget, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (self->text));
  g_autoptr (ArcadeExplanation) explanation = NULL;
  g_autofree char *verdict = NULL;
  ArcadeQuestion *reply;
  gint64 answer;

  if (!g_ascii_string_to_signed (text, 10, G_MININT64, G_MAXINT64, &answer, NULL))
    return arcade_question_fail (self, _ ("An answer is a whole number, such as 101"));
  explanation = arcade_explanation_new (self->program, (int) self->topic - ARCADE_QUESTION_ANSWER,
                                        answer, budget, error);
  if (explanation == NULL)
    return NULL;

  verdict = arcade_explanation_describe (explanation);
  reply = new_reply (self,
                     answer == explanation->expected ? ARCADE_QUESTION_RIGHT
                     : explanation->likely           ? ARCADE_QUESTION_FOUND
                                                     : ARCADE_QUESTION_UNSURE,
                     verdict);
  for (guint i = 0; i < explanation->causes->len; i++)
    g_ptr_array_add (
        reply->causes,
        g_strdup (g_array_index (explanation->causes, ArcadeExplanationCause, i).description));
  return reply;
}

static char *
read_log (const ArcadeQuestion *self, GError **error)
{
  g_autoptr (GFile) file =
      self->topic == ARCADE_QUESTION_LOG_FILE ? g_file_new_for_uri (self->text) : NULL;
  g_autoptr (GBytes) bytes = file != NULL ? solvent_file_read (file, NULL, error)
                                          : g_bytes_new_static (self->text, strlen (self->text));

  return bytes != NULL ? solvent_text_decode (bytes, error) : NULL;
}

static ArcadeQuestion *
replay_log (const ArcadeQuestion *self, SolventBudget *budget, GError **error)
{
  g_autofree char *text = read_log (self, error);
  ArcadeReplay *replay =
      text != NULL ? arcade_replay_new (self->program, text, budget, error) : NULL;
  g_autofree char *verdict = NULL;
  ArcadeQuestion *reply;

  if (replay == NULL)
    return NULL;
  verdict = arcade_replay_text_describe (replay);
  reply = new_reply (
      self, replay->verdict == ARCADE_REPLAY_SAME ? ARCADE_QUESTION_RIGHT : ARCADE_QUESTION_FOUND,
      verdict);
  reply->replay = replay;
  for (ArcadeSteeringMistake mistake = 0; mistake < ARCADE_STEERING_MISTAKES; mistake++)
    if (replay->mistakes & 1U << mistake)
      g_ptr_array_add (reply->causes, g_strdup (arcade_steering_describe (mistake)));
  return reply;
}

ArcadeQuestion *
arcade_question_answer (const ArcadeQuestion *self, SolventBudget *budget, GError **error)
{
  return (arcade_question_is_number (self->topic) ? explain : replay_log) (self, budget, error);
}

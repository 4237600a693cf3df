#include "core/arcade/inquiry.h"

#include "core/arcade/explanation.h"
#include "core/arcade/replay-text.h"
#include "core/base/file.h"
#include "core/base/text.h"

#include <glib/gi18n.h>

ArcadeInquiry *
arcade_inquiry_new (ArcadeInquiryTopic topic, IntcodeProgram *program, const char *text)
{
  ArcadeInquiry *self = g_atomic_rc_box_new (ArcadeInquiry);

  *self = (ArcadeInquiry){ topic, intcode_program_ref (program), g_strdup (text),
                           .causes = g_ptr_array_new_with_free_func (g_free) };
  return self;
}

ArcadeInquiry *
arcade_inquiry_ref (ArcadeInquiry *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
inquiry_clear (gpointer data)
{
  ArcadeInquiry *self = data;

  intcode_program_unref (self->program);
  g_free (self->text);
  g_ptr_array_unref (self->causes);
  g_clear_pointer (&self->replay, arcade_replay_free);
}

void
arcade_inquiry_unref (ArcadeInquiry *self)
{
  g_atomic_rc_box_release_full (self, inquiry_clear);
}

static ArcadeInquiry *
new_reply (const ArcadeInquiry *self, ArcadeInquiryOutcome outcome, const char *verdict)
{
  ArcadeInquiry *reply = arcade_inquiry_new (self->topic, self->program, verdict);

  reply->outcome = outcome;
  return reply;
}

ArcadeInquiry *
arcade_inquiry_fail (const ArcadeInquiry *self, const char *why)
{
  return new_reply (self, ARCADE_INQUIRY_FAILED, why);
}

static ArcadeInquiry *
explain (const ArcadeInquiry *self, SolventBudget *budget, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (self->text));
  g_autoptr (ArcadeExplanation) explanation = NULL;
  g_autofree char *verdict = NULL;
  ArcadeInquiry *reply;
  gint64 answer;

  if (!g_ascii_string_to_signed (text, 10, G_MININT64, G_MAXINT64, &answer, NULL))
    return arcade_inquiry_fail (self, _ ("An answer is a whole number, such as 101"));
  explanation = arcade_explanation_new (self->program, (int) self->topic - ARCADE_INQUIRY_ANSWER,
                                        answer, budget, error);
  if (explanation == NULL)
    return NULL;

  verdict = arcade_explanation_describe (explanation);
  reply = new_reply (self,
                     answer == explanation->expected ? ARCADE_INQUIRY_RIGHT
                     : explanation->likely           ? ARCADE_INQUIRY_FOUND
                                                     : ARCADE_INQUIRY_UNSURE,
                     verdict);
  for (guint i = 0; i < explanation->causes->len; i++)
    g_ptr_array_add (
        reply->causes,
        g_strdup (g_array_index (explanation->causes, ArcadeExplanationCause, i).description));
  return reply;
}

static char *
read_log (const ArcadeInquiry *self, GError **error)
{
  g_autoptr (GFile) file =
      self->topic == ARCADE_INQUIRY_LOG_FILE ? g_file_new_for_uri (self->text) : NULL;
  g_autoptr (GBytes) bytes = file != NULL ? solvent_file_read (file, NULL, error)
                                          : g_bytes_new_static (self->text, strlen (self->text));

  return bytes != NULL ? solvent_text_decode (bytes, error) : NULL;
}

static ArcadeInquiry *
replay_log (const ArcadeInquiry *self, SolventBudget *budget, GError **error)
{
  g_autofree char *text = read_log (self, error);
  ArcadeReplay *replay =
      text != NULL ? arcade_replay_new (self->program, text, budget, error) : NULL;
  g_autofree char *verdict = NULL;
  ArcadeInquiry *reply;

  if (replay == NULL)
    return NULL;
  verdict = arcade_replay_text_describe (replay);
  reply = new_reply (
      self, replay->verdict == ARCADE_REPLAY_SAME ? ARCADE_INQUIRY_RIGHT : ARCADE_INQUIRY_FOUND,
      verdict);
  reply->replay = replay;
  for (ArcadeSteeringMistake mistake = 0; mistake < ARCADE_STEERING_MISTAKES; mistake++)
    if (replay->mistakes & 1U << mistake)
      g_ptr_array_add (reply->causes, g_strdup (arcade_steering_describe (mistake)));
  return reply;
}

ArcadeInquiry *
arcade_inquiry_answer (const ArcadeInquiry *self, SolventBudget *budget, GError **error)
{
  return (arcade_inquiry_is_number (self->topic) ? explain : replay_log) (self, budget, error);
}

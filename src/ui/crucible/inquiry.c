#include "ui/crucible/inquiry.h"

#include <glib/gi18n.h>

typedef struct
{
  CrucibleModel *model;
  SolventJob *job;
  CrucibleQuestion asked; /* its map is NULL where the text is yet to be asked */
  gpointer answer;
} CrucibleInquiryPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (CrucibleInquiry, crucible_inquiry, ADW_TYPE_BIN)

/* A question on its way to the worker, and then its answer on the way back. */
typedef struct
{
  CrucibleQuestion question;
  const CrucibleInquiryClass *klass;
  gpointer answer;
} Errand;

static CrucibleInquiryPrivate *
private_of (CrucibleInquiry *self)
{
  return crucible_inquiry_get_instance_private (self);
}

static void
question_clear (CrucibleQuestion *self)
{
  g_clear_pointer (&self->map, crucible_map_unref);
  g_clear_pointer (&self->text, g_free);
}

static void
errand_free (gpointer data)
{
  Errand *self = data;

  question_clear (&self->question);
  g_clear_pointer (&self->answer, self->klass->free_answer);
  g_free (self);
}

static gpointer
run_errand (gconstpointer input, SolventBudget *budget, GError **error)
{
  const Errand *errand = input;
  Errand reply = { .klass = errand->klass,
                   .answer = errand->klass->answer (&errand->question, budget, error) };

  return reply.answer != NULL ? g_memdup2 (&reply, sizeof reply) : NULL;
}

void
crucible_inquiry_redraw (CrucibleInquiry *self)
{
  CrucibleInquiryPrivate *priv = private_of (self);
  CrucibleScene scene = { priv->asked.map };
  gboolean any;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  any = priv->answer != NULL && !solvent_job_is_running (priv->job) && scene.map != NULL &&
        CRUCIBLE_INQUIRY_GET_CLASS (self)->compare (self, priv->answer, &scene);
  crucible_model_set_comparison (priv->model, any ? &scene : NULL);
}

/* Takes @answer. */
static void
show_answer (CrucibleInquiry *self, gpointer answer, const char *problem)
{
  const CrucibleInquiryClass *klass = CRUCIBLE_INQUIRY_GET_CLASS (self);
  gpointer earlier = private_of (self)->answer;

  private_of (self)->answer = answer;
  klass->show (self, answer, problem);
  g_clear_pointer (&earlier, klass->free_answer);
  crucible_inquiry_redraw (self);
}

static void
on_answered (gpointer owner, gpointer result, const GError *error)
{
  Errand *reply = result;

  if (reply == NULL)
    {
      show_answer (owner, NULL,
                   g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ? _ ("Cancelled")
                                                                             : error->message);
      return;
    }
  show_answer (owner, g_steal_pointer (&reply->answer), NULL);
  errand_free (reply);
}

/* An answer to the question before is not left standing for long. */
static void
on_job_progress (CrucibleInquiry *self)
{
  if (solvent_job_is_slow (private_of (self)->job) && private_of (self)->answer != NULL)
    show_answer (self, NULL, NULL);
}

/* A hidden tab does no work, and catches up when it is shown. */
static void
ask_if_due (CrucibleInquiry *self)
{
  CrucibleInquiryPrivate *priv = private_of (self);
  const CrucibleState *state = crucible_model_get_state (priv->model);
  CrucibleQuestion *asked = &priv->asked;
  Errand *errand;

  if (asked->text == NULL || state->document == NULL ||
      !gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      (asked->map == state->document->map && crucible_trip_equal (&asked->trip, &state->trip)))
    return;

  g_clear_pointer (&asked->map, crucible_map_unref);
  asked->map = crucible_map_ref (state->document->map);
  asked->trip = state->trip;

  errand = g_new0 (Errand, 1);
  errand->question =
      (CrucibleQuestion){ crucible_map_ref (asked->map), asked->trip, g_strdup (asked->text) };
  errand->klass = CRUCIBLE_INQUIRY_GET_CLASS (self);
  solvent_job_start (priv->job, errand);
}

void
crucible_inquiry_ask (CrucibleInquiry *self, const char *text)
{
  CrucibleInquiryPrivate *priv = private_of (self);

  question_clear (&priv->asked);
  if (text[strspn (text, " \t\n")] != '\0')
    {
      priv->asked.text = g_strdup (text);
      ask_if_due (self);
      return;
    }
  solvent_job_abandon (priv->job);
  show_answer (self, NULL, NULL);
}

void
crucible_inquiry_set_model (CrucibleInquiry *self, CrucibleModel *model)
{
  private_of (self)->model = g_object_ref (model);
  g_signal_connect_object (model, "changed", G_CALLBACK (ask_if_due), self, G_CONNECT_SWAPPED);
}

SolventJob *
crucible_inquiry_get_job (CrucibleInquiry *self)
{
  return private_of (self)->job;
}

static void
crucible_inquiry_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (crucible_inquiry_parent_class)->map (widget);
  ask_if_due (CRUCIBLE_INQUIRY (widget));
  crucible_inquiry_redraw (CRUCIBLE_INQUIRY (widget));
}

static void
crucible_inquiry_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (crucible_inquiry_parent_class)->unmap (widget);
  crucible_model_set_comparison (private_of (CRUCIBLE_INQUIRY (widget))->model, NULL);
}

static void
crucible_inquiry_dispose (GObject *object)
{
  g_clear_object (&private_of (CRUCIBLE_INQUIRY (object))->job);
  G_OBJECT_CLASS (crucible_inquiry_parent_class)->dispose (object);
}

static void
crucible_inquiry_finalize (GObject *object)
{
  CrucibleInquiryPrivate *priv = private_of (CRUCIBLE_INQUIRY (object));

  g_clear_object (&priv->model);
  question_clear (&priv->asked);
  g_clear_pointer (&priv->answer, CRUCIBLE_INQUIRY_GET_CLASS (object)->free_answer);
  G_OBJECT_CLASS (crucible_inquiry_parent_class)->finalize (object);
}

static void
crucible_inquiry_class_init (CrucibleInquiryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = crucible_inquiry_dispose;
  G_OBJECT_CLASS (klass)->finalize = crucible_inquiry_finalize;
  GTK_WIDGET_CLASS (klass)->map = crucible_inquiry_map;
  GTK_WIDGET_CLASS (klass)->unmap = crucible_inquiry_unmap;
}

static void
crucible_inquiry_init (CrucibleInquiry *self)
{
  static const SolventWork work = {
    .run = run_errand,
    .done = on_answered,
    .free_input = errand_free,
    .free_result = errand_free,
  };

  private_of (self)->job = solvent_job_new (&work, self);
  g_signal_connect_object (private_of (self)->job, "progress", G_CALLBACK (on_job_progress), self,
                           G_CONNECT_SWAPPED);
}

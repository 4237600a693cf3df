#include "job-bar.h"

#include "page.h"

struct _SolventJobBar
{
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkLabel *label;
  GtkProgressBar *progress;
  SolventJob *shown; /* weak */
};

G_DEFINE_FINAL_TYPE (SolventJobBar, solvent_job_bar, ADW_TYPE_BIN)

#define LABEL_KEY "solvent-job-bar-label"

static void
on_progress (SolventJobBar *self, SolventJob *job)
{
  double fraction = solvent_job_get_progress (job).fraction;

  if (self->revealer == NULL || (self->shown != job && self->shown != NULL))
    return;

  g_set_weak_pointer (&self->shown, solvent_job_is_slow (job) ? job : NULL);
  gtk_revealer_set_reveal_child (self->revealer, self->shown != NULL);
  if (self->shown == NULL)
    return;

  gtk_label_set_label (self->label, g_object_get_data (G_OBJECT (job), LABEL_KEY));
  if (fraction >= 0)
    gtk_progress_bar_set_fraction (self->progress, fraction);
  else
    gtk_progress_bar_pulse (self->progress);
}

void
solvent_job_bar_watch (SolventJobBar *self, SolventJob *job, const char *label)
{
  g_object_set_data_full (G_OBJECT (job), LABEL_KEY, g_strdup (label), g_free);
  g_signal_connect_object (job, "progress", G_CALLBACK (on_progress), self, G_CONNECT_SWAPPED);
}

static void
on_cancel (SolventJobBar *self)
{
  if (self->shown != NULL)
    solvent_job_cancel (self->shown);
}

static void
solvent_job_bar_dispose (GObject *object)
{
  SolventJobBar *self = SOLVENT_JOB_BAR (object);

  g_clear_weak_pointer (&self->shown);
  self->revealer = NULL;
  G_OBJECT_CLASS (solvent_job_bar_parent_class)->dispose (object);
}

static void
solvent_job_bar_class_init (SolventJobBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = solvent_job_bar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, SOLVENT_RESOURCES "/job-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventJobBar, revealer);
  gtk_widget_class_bind_template_child (widget_class, SolventJobBar, label);
  gtk_widget_class_bind_template_child (widget_class, SolventJobBar, progress);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
}

static void
solvent_job_bar_init (SolventJobBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

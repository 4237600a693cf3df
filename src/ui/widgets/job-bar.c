#include "ui/widgets/job-bar.h"

#include <glib/gi18n.h>

struct _SolventJobBar
{
  AdwBin parent_instance;

  GtkLabel *label;
  GtkProgressBar *progress;
  GtkLabel *steps;
  SolventJob *shown; /* weak */
};

G_DEFINE_FINAL_TYPE (SolventJobBar, solvent_job_bar, ADW_TYPE_BIN)

#define LABEL_KEY "solvent-job-bar-label"

static void
on_progress (SolventJobBar *self, SolventJob *job)
{
  SolventProgress progress = solvent_job_get_progress (job);
  GtkWidget *strip = adw_bin_get_child (ADW_BIN (self));
  g_autofree char *steps = NULL;

  if (strip == NULL || (self->shown != job && self->shown != NULL))
    return;

  g_set_weak_pointer (&self->shown, solvent_job_is_slow (job) ? job : NULL);
  gtk_widget_set_visible (strip, self->shown != NULL);
  if (self->shown == NULL)
    return;

  gtk_label_set_label (self->label, g_object_get_data (G_OBJECT (job), LABEL_KEY));

  /* Where the end is not known, a count says more than a pulsing bar, and takes no frames. */
  if (progress.fraction < 0 && progress.steps > 0)
    steps = g_strdup_printf (_ ("%.1f million steps"), progress.steps / 1e6);
  gtk_label_set_label (self->steps, steps != NULL ? steps : "");
  gtk_progress_bar_set_fraction (self->progress, MAX (progress.fraction, 0));
  gtk_widget_set_visible (GTK_WIDGET (self->progress), progress.fraction >= 0);
  gtk_widget_set_visible (GTK_WIDGET (self->steps), progress.fraction < 0);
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
  gtk_widget_activate_action (GTK_WIDGET (self), "page.focus", NULL);
}

static void
solvent_job_bar_dispose (GObject *object)
{
  SolventJobBar *self = SOLVENT_JOB_BAR (object);

  g_clear_weak_pointer (&self->shown);
  G_OBJECT_CLASS (solvent_job_bar_parent_class)->dispose (object);
}

static void
solvent_job_bar_class_init (SolventJobBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = solvent_job_bar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, SOLVENT_RESOURCES "/job-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventJobBar, label);
  gtk_widget_class_bind_template_child (widget_class, SolventJobBar, progress);
  gtk_widget_class_bind_template_child (widget_class, SolventJobBar, steps);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
}

static void
solvent_job_bar_init (SolventJobBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "ui/shell/dialogs/history-row.h"

#include <glib/gi18n.h>

struct _SolventHistoryRow
{
  GtkListBoxRow parent_instance;

  GtkPicture *thumbnail;
  GtkLabel *name, *progress, *date;
  GtkActionable *remove;
};

G_DEFINE_FINAL_TYPE (SolventHistoryRow, solvent_history_row, GTK_TYPE_LIST_BOX_ROW)

static gboolean
is_same_day (GDateTime *one, GDateTime *other)
{
  return g_date_time_get_year (one) == g_date_time_get_year (other) &&
         g_date_time_get_day_of_year (one) == g_date_time_get_day_of_year (other);
}

static char *
describe_date (gint64 seconds)
{
  g_autoptr (GDateTime) then = g_date_time_new_from_unix_local (seconds);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) yesterday = g_date_time_add_days (now, -1);

  /* xgettext:no-c-format */
  const char *today = _ ("Today, %H:%M");
  /* xgettext:no-c-format */
  const char *day_before = _ ("Yesterday, %H:%M");
  /* xgettext:no-c-format */
  const char *earlier = _ ("%-d %B %Y");

  return g_date_time_format (then, is_same_day (then, now)         ? today
                                   : is_same_day (then, yesterday) ? day_before
                                                                   : earlier);
}

GtkWidget *
solvent_history_row_new (const SolventHistoryCard *card,
                         const char *puzzle,
                         GdkTexture *thumbnail,
                         gboolean is_open)
{
  SolventHistoryRow *self =
      g_object_new (SOLVENT_TYPE_HISTORY_ROW, "activatable", card->kind != NULL, NULL);
  const char *name = card->kind != NULL ? card->name : _ ("Damaged Entry");
  g_autofree char *date = describe_date (card->date);
  g_autofree char *place =
      puzzle != NULL ? g_strjoin (" · ", puzzle, date, is_open ? _ ("Open now") : NULL, NULL)
                     : g_strdup (date);
  g_autofree char *spoken = g_strjoin ("; ", name, place, card->progress, NULL);

  gtk_picture_set_paintable (self->thumbnail, GDK_PAINTABLE (thumbnail));
  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->progress, card->progress != NULL ? card->progress : "");
  gtk_widget_set_visible (GTK_WIDGET (self->progress), card->progress != NULL);
  gtk_label_set_text (self->date, place);
  gtk_actionable_set_action_target (self->remove, "s", card->entry);
  gtk_actionable_set_action_name (self->remove, "history.remove");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  return GTK_WIDGET (self);
}

static void
solvent_history_row_class_init (SolventHistoryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SOLVENT_RESOURCES "/history-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventHistoryRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, SolventHistoryRow, name);
  gtk_widget_class_bind_template_child (widget_class, SolventHistoryRow, progress);
  gtk_widget_class_bind_template_child (widget_class, SolventHistoryRow, date);
  gtk_widget_class_bind_template_child (widget_class, SolventHistoryRow, remove);
}

static void
solvent_history_row_init (SolventHistoryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

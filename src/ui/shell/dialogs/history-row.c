#include "ui/shell/dialogs/history-row.h"

#include "ui/shell/storage/state-file.h"
#include "ui/shell/storage/thumbnail.h"

#include <glib/gi18n.h>

struct _SolventHistoryRow
{
  GtkListBoxRow parent_instance;

  GtkPicture *thumbnail;
  GtkLabel *name, *progress, *date;
  GtkWidget *field;
  GtkActionable *remove;

  char *entry;
  GCancellable *cancellable;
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

static char *
dup_text (SolventHistoryRow *self)
{
  const char *progress = gtk_label_get_text (self->progress);

  return g_strjoin ("; ", gtk_label_get_text (self->name), gtk_label_get_text (self->date),
                    *progress != '\0' ? progress : NULL, NULL);
}

void
solvent_history_row_set_name (SolventHistoryRow *self, const char *name)
{
  g_autofree char *text = NULL;

  gtk_label_set_text (self->name, name);
  text = dup_text (self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

gboolean
solvent_history_row_matches (SolventHistoryRow *self, const char *search)
{
  g_autofree char *text = dup_text (self);
  g_autofree char *folded = g_utf8_casefold (text, -1), *wanted = g_utf8_casefold (search, -1);
  g_auto (GStrv) words = g_strsplit (wanted, " ", -1);

  for (char **word = words; *word != NULL; word++)
    if (strstr (folded, *word) == NULL)
      return FALSE;
  return TRUE;
}

static void
read_thumbnail (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autofree char *history = solvent_state_file_find_history ();
  const char *const *names = data;

  if (!g_task_return_error_if_cancelled (task))
    g_task_return_pointer (task, solvent_thumbnail_read (history, names[0], names[1]),
                           g_object_unref);
}

static void
on_thumbnail (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GdkTexture) texture = g_task_propagate_pointer (G_TASK (result), NULL);

  /* The task is cancelled, and gives nothing, once the row is gone. */
  if (texture != NULL)
    gtk_picture_set_paintable (SOLVENT_HISTORY_ROW (data)->thumbnail, GDK_PAINTABLE (texture));
}

static void
load_thumbnail (SolventHistoryRow *self, const SolventHistoryCard *card)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_thumbnail, self);
  char *names[] = { card->entry, card->shows_screenshot ? NULL : card->screenshot, NULL };

  g_task_set_task_data (task, g_strdupv (names), (GDestroyNotify) g_strfreev);
  g_task_set_priority (task, G_PRIORITY_LOW);
  g_task_run_in_thread (task, read_thumbnail);
}

GtkWidget *
solvent_history_row_new (const SolventHistoryCard *card, const char *puzzle, gboolean is_open)
{
  SolventHistoryRow *self =
      g_object_new (SOLVENT_TYPE_HISTORY_ROW, "activatable", card->kind != NULL, NULL);
  g_autofree char *date = describe_date (card->date);
  g_autofree char *place =
      puzzle != NULL ? g_strjoin (" · ", puzzle, date, is_open ? _ ("Open now") : NULL, NULL)
                     : g_strdup (date);

  self->entry = g_strdup (card->entry);
  gtk_label_set_text (self->progress, card->progress != NULL ? card->progress : "");
  gtk_widget_set_visible (GTK_WIDGET (self->progress), card->progress != NULL);
  gtk_label_set_text (self->date, place);
  solvent_history_row_set_name (self, card->kind != NULL ? card->name : _ ("Damaged Entry"));
  gtk_actionable_set_action_target (self->remove, "s", card->entry);
  gtk_actionable_set_action_name (self->remove, "history.remove");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "row.rename", card->kind != NULL);
  load_thumbnail (self, card);
  return GTK_WIDGET (self);
}

static void
show_field (SolventHistoryRow *self, gboolean shown)
{
  gtk_widget_set_visible (GTK_WIDGET (self->name), !shown);
  gtk_widget_set_visible (self->field, shown);
}

static void
action_rename (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolventHistoryRow *self = SOLVENT_HISTORY_ROW (widget);

  if (gtk_widget_get_visible (self->field))
    {
      gtk_widget_grab_focus (widget);
      return;
    }
  gtk_editable_set_text (GTK_EDITABLE (self->field), gtk_label_get_text (self->name));
  show_field (self, TRUE);
  gtk_widget_grab_focus (self->field);
}

/* However the keyboard leaves the field, what was typed is kept. */
static void
on_field_left (SolventHistoryRow *self)
{
  g_autofree char *name =
      g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->field))));

  if (*name != '\0' && !g_str_equal (name, gtk_label_get_text (self->name)))
    gtk_widget_activate_action (GTK_WIDGET (self), "history.rename", "(ss)", self->entry, name);
  show_field (self, FALSE);
}

static void
action_keep_name (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_editable_set_text (GTK_EDITABLE (SOLVENT_HISTORY_ROW (widget)->field), "");
  gtk_widget_grab_focus (widget);
}

static void
solvent_history_row_dispose (GObject *object)
{
  g_cancellable_cancel (SOLVENT_HISTORY_ROW (object)->cancellable);
  G_OBJECT_CLASS (solvent_history_row_parent_class)->dispose (object);
}

static void
solvent_history_row_finalize (GObject *object)
{
  g_object_unref (SOLVENT_HISTORY_ROW (object)->cancellable);
  g_free (SOLVENT_HISTORY_ROW (object)->entry);
  G_OBJECT_CLASS (solvent_history_row_parent_class)->finalize (object);
}

static void
solvent_history_row_class_init (SolventHistoryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = solvent_history_row_dispose;
  G_OBJECT_CLASS (klass)->finalize = solvent_history_row_finalize;
  gtk_widget_class_install_action (widget_class, "row.rename", NULL, action_rename);
  gtk_widget_class_install_action (widget_class, "row.keep-name", NULL, action_keep_name);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F2, 0, "row.rename", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, SOLVENT_RESOURCES "/history-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventHistoryRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, SolventHistoryRow, name);
  gtk_widget_class_bind_template_child (widget_class, SolventHistoryRow, progress);
  gtk_widget_class_bind_template_child (widget_class, SolventHistoryRow, date);
  gtk_widget_class_bind_template_child (widget_class, SolventHistoryRow, field);
  gtk_widget_class_bind_template_child (widget_class, SolventHistoryRow, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_field_left);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);
}

static void
solvent_history_row_init (SolventHistoryRow *self)
{
  self->cancellable = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

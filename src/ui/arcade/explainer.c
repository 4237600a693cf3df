#include "ui/arcade/explainer.h"

#include "ui/arcade/model.h"
#include "ui/shell/page/watch.h"
#include "ui/widgets/compat.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

struct _ArcadeExplainer
{
  AdwBin parent_instance;

  GtkWidget *hint;
  GtkEditable *field;
  GtkDropDown *part;
  SolventJobBar *job_bar;
  GtkWidget *reply;
  GtkLabel *verdict;
  GtkBox *causes;
  GtkWidget *show_replay;

  const ArcadeState *state;
  gboolean showing; /* so a change is not the user's */
};

G_DEFINE_FINAL_TYPE (ArcadeExplainer, arcade_explainer, ADW_TYPE_BIN)

static void
show_reply (ArcadeExplainer *self, const ArcadeQuestion *reply)
{
  static const char *const tones[] = { [ARCADE_QUESTION_RIGHT] = "right",
                                       [ARCADE_QUESTION_FOUND] = "found",
                                       [ARCADE_QUESTION_UNSURE] = "unsure",
                                       [ARCADE_QUESTION_FAILED] = "failed" };
  GtkWidget *old;

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->causes))) != NULL)
    gtk_box_remove (self->causes, old);
  for (guint i = 0; i < reply->causes->len; i++)
    gtk_box_append (self->causes,
                    g_object_new (GTK_TYPE_LABEL, "label", reply->causes->pdata[i], "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0F, NULL));
  gtk_widget_set_css_classes (self->reply,
                              (const char *[]){ "vertical", "reply", tones[reply->outcome], NULL });
  gtk_label_set_text (self->verdict, reply->text);
  gtk_widget_set_visible (GTK_WIDGET (self->causes), reply->causes->len > 0);
  gtk_widget_set_visible (self->show_replay,
                          reply->replay != NULL && reply->outcome == ARCADE_QUESTION_FOUND);
  solvent_compat_announce (GTK_WIDGET (self), reply->text);
}

static void
on_changed (ArcadeExplainer *self, SolventChanges changes)
{
  const ArcadeQuestion *question = arcade_state_get_question (self->state);
  gboolean answered = question != NULL && question->outcome != ARCADE_QUESTION_ASKED;

  if (!(changes & ARCADE_CHANGED_QUESTION))
    return;
  self->showing = TRUE;
  if ((changes & SOLVENT_CHANGED_DOCUMENT) ||
      (question != NULL && !arcade_question_is_number (question->topic)))
    gtk_editable_set_text (self->field, "");
  self->showing = FALSE;

  /* The last reply stays, greyed out, so that the panel does not jump at every key. */
  gtk_widget_set_sensitive (self->reply, answered);
  if (question == NULL || answered)
    gtk_widget_set_visible (self->reply, answered);
  gtk_widget_set_visible (self->hint, !gtk_widget_get_visible (self->reply));
  if (answered)
    show_reply (self, question);
}

static void
on_typed (ArcadeExplainer *self)
{
  if (!self->showing)
    gtk_widget_activate_action (GTK_WIDGET (self), "arcade.ask-number", "(us)",
                                gtk_drop_down_get_selected (self->part),
                                gtk_editable_get_text (self->field));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) widget = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autofree char *valid = text != NULL ? g_utf8_make_valid (text, -1) : NULL;

  if (gtk_widget_get_root (widget) == NULL)
    return;
  if (valid != NULL)
    gtk_widget_activate_action (widget, "arcade.replay", "s", valid);
  else
    solvent_toaster_show (widget, _ ("The clipboard holds no text"));
}

/* A game's output is far too long for a text field, so the log is never shown. */
static void
on_paste (GtkWidget *widget)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_pasted,
                                 g_object_ref (widget));
}

static void
on_file_chosen (GFile *file, gpointer data)
{
  g_autoptr (GtkWidget) widget = data;
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (uri != NULL)
    gtk_widget_activate_action (widget, "arcade.replay-file", "s", uri);
}

static void
on_open (GtkWidget *widget)
{
  solvent_dialog_choose_file (widget, _ ("Open"), NULL, on_file_chosen, g_object_ref (widget));
}

static gboolean
arcade_explainer_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ARCADE_EXPLAINER (widget)->field));
}

static void
arcade_explainer_class_init (ArcadeExplainerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = arcade_explainer_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "explainer");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/arcade/explainer.ui");
  gtk_widget_class_bind_template_child (widget_class, ArcadeExplainer, hint);
  gtk_widget_class_bind_template_child (widget_class, ArcadeExplainer, field);
  gtk_widget_class_bind_template_child (widget_class, ArcadeExplainer, part);
  gtk_widget_class_bind_template_child (widget_class, ArcadeExplainer, job_bar);
  gtk_widget_class_bind_template_child (widget_class, ArcadeExplainer, reply);
  gtk_widget_class_bind_template_child (widget_class, ArcadeExplainer, verdict);
  gtk_widget_class_bind_template_child (widget_class, ArcadeExplainer, causes);
  gtk_widget_class_bind_template_child (widget_class, ArcadeExplainer, show_replay);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_paste);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
}

static void
arcade_explainer_init (ArcadeExplainer *self)
{
  self->showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  self->showing = FALSE;
  SOLVENT_WATCH (self, on_changed);
  solvent_watch_job (self->job_bar, ARCADE_JOB_QUESTION, _ ("Looking for mistakes…"));
}

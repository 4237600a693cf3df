#include "ui/crucible/checker.h"

#include "core/crucible/page/state.h"
#include "ui/shell/page/watch.h"
#include "ui/widgets/compat.h"

#include <glib/gi18n.h>

struct _CrucibleChecker
{
  AdwBin parent_instance;

  GtkTextView *field;
  GtkLabel *verdict;
  GtkWidget *intro;
  GtkButton *swap;

  const CrucibleState *state;
};

G_DEFINE_FINAL_TYPE (CrucibleChecker, crucible_checker, ADW_TYPE_BIN)

static void
show_reply (CrucibleChecker *self, const SolventQuestion *reply)
{
  const CrucibleCheck *check = crucible_question_get_check (reply);
  const char *text = reply != NULL ? solvent_question_get_finding (reply)->text : NULL;
  CruciblePointAxes other = check != NULL ? check->other_axes : CRUCIBLE_POINT_ANY_AXES;
  const char *tone = "illegal";

  if (check != NULL && crucible_check_is_legal (check))
    tone = crucible_check_get_id (check);
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict),
                              (const char *[]){ "verdict", tone, NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), text != NULL);
  gtk_label_set_text (self->verdict, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->swap), other != CRUCIBLE_POINT_ANY_AXES);
  gtk_button_set_label (self->swap,
                        other == CRUCIBLE_POINT_X_Y ? _ ("Read as x,y") : _ ("Read as row,column"));
  if (check != NULL)
    solvent_compat_announce (GTK_WIDGET (self), text);
}

static void
on_changed (CrucibleChecker *self, SolventChanges changes)
{
  if (changes & SOLVENT_CHANGED_DOCUMENT)
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->field), "", 0);
  if (changes & CRUCIBLE_CHANGED_REPLY)
    show_reply (self, crucible_state_get_reply (self->state, CRUCIBLE_QUESTION_CHECK));
}

static void
on_typed (CrucibleChecker *self, GtkTextBuffer *buffer)
{
  g_autofree char *text = NULL;

  g_object_get (buffer, "text", &text, NULL);
  gtk_widget_set_visible (self->intro, *text == '\0');
  gtk_widget_activate_action (GTK_WIDGET (self), "crucible.ask-route", "s", text);
}

static gboolean
crucible_checker_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CRUCIBLE_CHECKER (widget)->field));
}

static void
crucible_checker_class_init (CrucibleCheckerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = crucible_checker_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/crucible/checker.ui");
  gtk_widget_class_bind_template_child (widget_class, CrucibleChecker, field);
  gtk_widget_class_bind_template_child (widget_class, CrucibleChecker, verdict);
  gtk_widget_class_bind_template_child (widget_class, CrucibleChecker, intro);
  gtk_widget_class_bind_template_child (widget_class, CrucibleChecker, swap);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
crucible_checker_init (CrucibleChecker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  SOLVENT_WATCH (self, on_changed);
}

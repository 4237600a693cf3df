#include "ui/crucible/explainer.h"

#include "core/crucible/page/state.h"
#include "ui/shell/page/watch.h"
#include "ui/widgets/compat.h"

struct _CrucibleExplainer
{
  AdwBin parent_instance;

  GtkWidget *field;
  GtkWidget *hint;
  GtkWidget *doubt;
  GtkLabel *problem;
  GtkListBox *list;

  const CrucibleState *state;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (CrucibleExplainer, crucible_explainer, ADW_TYPE_BIN)

static GtkWidget *
new_label (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "xalign", 0.0F, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

static GtkListBoxRow *
new_row (const CrucibleQuestionFinding *finding)
{
  gboolean is_cause = finding->cause != NULL;
  const char *caveat = is_cause ? finding->cause->caveat : NULL;
  g_autofree char *name = g_strjoin (". ", finding->text, caveat, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "selectable", is_cause,
                                 "activatable", is_cause, NULL);

  gtk_box_append (GTK_BOX (box), new_label (finding->text, is_cause ? "heading" : NULL));
  if (caveat != NULL)
    gtk_box_append (GTK_BOX (box), new_label (caveat, "caption"));
  gtk_widget_add_css_class (row, is_cause ? "cause" : "verdict-row");
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return GTK_LIST_BOX_ROW (row);
}

static void
show_findings (CrucibleExplainer *self, const GArray *findings)
{
  int chosen = crucible_state_get_display (self->state)->finding;
  GtkListBoxRow *row;

  self->showing = TRUE;
  gtk_widget_set_visible (GTK_WIDGET (self->list), findings != NULL);
  gtk_list_box_unselect_all (self->list);
  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  for (int line = 0; findings != NULL && line < (int) findings->len; line++)
    {
      row = new_row (&g_array_index (findings, CrucibleQuestionFinding, line));
      gtk_list_box_append (self->list, GTK_WIDGET (row));
      if (line == chosen)
        gtk_list_box_select_row (self->list, row);
    }
  self->showing = FALSE;
}

static void
show_reply (CrucibleExplainer *self, const CrucibleQuestion *reply)
{
  const char *problem = reply != NULL ? reply->problem : NULL;

  gtk_label_set_text (self->problem, problem != NULL ? problem : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
  gtk_widget_set_visible (self->hint, reply == NULL);
  gtk_widget_set_visible (self->doubt, reply != NULL && crucible_question_rejects (reply));
  show_findings (self, reply != NULL ? reply->findings : NULL);
  if (reply != NULL && problem == NULL)
    solvent_compat_announce (GTK_WIDGET (self), crucible_question_get_finding (reply, 0)->text);
}

static void
on_changed (CrucibleExplainer *self, SolventChanges changes)
{
  if (changes & SOLVENT_CHANGED_DOCUMENT)
    gtk_editable_set_text (GTK_EDITABLE (self->field), "");
  if (changes & CRUCIBLE_CHANGED_REPLY)
    show_reply (self, crucible_state_get_reply (self->state, CRUCIBLE_QUESTION_EXPLAIN));
}

static void
on_row_selected (CrucibleExplainer *self, GtkListBoxRow *row)
{
  if (!self->showing)
    gtk_widget_activate_action (GTK_WIDGET (self), "crucible.choose-finding", "i",
                                row != NULL ? gtk_list_box_row_get_index (row) : -1);
}

static void
on_typed (CrucibleExplainer *self, GtkEditable *field)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "crucible.ask-number", "s",
                              gtk_editable_get_text (field));
}

static gboolean
crucible_explainer_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (CRUCIBLE_EXPLAINER (widget)->field);
}

static void
crucible_explainer_class_init (CrucibleExplainerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = crucible_explainer_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/crucible/explainer.ui");
  gtk_widget_class_bind_template_child (widget_class, CrucibleExplainer, field);
  gtk_widget_class_bind_template_child (widget_class, CrucibleExplainer, hint);
  gtk_widget_class_bind_template_child (widget_class, CrucibleExplainer, doubt);
  gtk_widget_class_bind_template_child (widget_class, CrucibleExplainer, problem);
  gtk_widget_class_bind_template_child (widget_class, CrucibleExplainer, list);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
}

static void
crucible_explainer_init (CrucibleExplainer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  SOLVENT_WATCH (self, on_changed);
}

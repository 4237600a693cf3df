#include "ui/widgets/explainer.h"

#include "ui/widgets/compat.h"

#include <glib/gi18n.h>

struct _SolventExplainer
{
  AdwBin parent_instance;

  GtkEditable *field;
  GtkDropDown *part;
  GtkLabel *hint;
  GtkListBox *list;
  GtkLabel *doubt;
  AdwBin *extra;

  const SolventExplainerSetup *setup;
  gboolean showing; /* so a change is not the user's */
};

G_DEFINE_FINAL_TYPE (SolventExplainer, solvent_explainer, ADW_TYPE_BIN)

/* On the row of a cause. */
#define INDEX_KEY "solvent-explainer-index"

static GtkWidget *
new_label (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "xalign", 0.0F, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

/* Takes @child. */
static GtkListBoxRow *
add_row (SolventExplainer *self,
         GtkWidget *child,
         const char *name,
         const char *style,
         gboolean selectable)
{
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", child, "selectable", selectable,
                                 "activatable", selectable, NULL);

  gtk_widget_add_css_class (row, style);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_list_box_append (self->list, row);
  return GTK_LIST_BOX_ROW (row);
}

static void
add_cause (SolventExplainer *self, const SolventCause *cause, int index, gboolean is_chosen)
{
  g_autofree char *name = g_strjoin (". ", cause->description, cause->evidence, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkListBoxRow *row = add_row (self, box, name, "cause", self->setup->choose != NULL);

  gtk_box_append (GTK_BOX (box), new_label (cause->description, "heading"));
  if (cause->evidence != NULL)
    gtk_box_append (GTK_BOX (box), new_label (cause->evidence, "caption"));
  g_object_set_data (G_OBJECT (row), INDEX_KEY, GINT_TO_POINTER (index));
  if (is_chosen)
    gtk_list_box_select_row (self->list, row);
}

/* Returns whether each finding calls the user's work wrong. */
static gboolean
add_findings (SolventExplainer *self, const GPtrArray *findings, int chosen)
{
  static const char *const styles[] = {
    [SOLVENT_VERDICT_RIGHT] = "right",
    [SOLVENT_VERDICT_WRONG] = "wrong",
    [SOLVENT_VERDICT_EXPLAINED] = "explained",
    [SOLVENT_VERDICT_UNKNOWN] = "unknown",
  };
  gboolean all_wrong = TRUE;
  int index = 0;

  for (guint i = 0; i < findings->len; i++)
    {
      const SolventFinding *finding = findings->pdata[i];

      add_row (self, new_label (finding->text, NULL), finding->text, styles[finding->verdict],
               FALSE);
      for (guint j = 0; j < finding->causes->len; j++, index++)
        add_cause (self, finding->causes->pdata[j], index, index == chosen);
      all_wrong &= finding->verdict == SOLVENT_VERDICT_WRONG ||
                   finding->verdict == SOLVENT_VERDICT_EXPLAINED;
    }
  return all_wrong;
}

void
solvent_explainer_show (SolventExplainer *self, const SolventQuestion *question, int chosen)
{
  const SolventFinding *first = solvent_question_get_finding (question);
  gboolean rejected;
  GtkListBoxRow *row;

  gtk_widget_set_sensitive (GTK_WIDGET (self->list), first != NULL);
  if (question != NULL && first == NULL)
    return;

  self->showing = TRUE;
  gtk_list_box_unselect_all (self->list);
  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  rejected = question != NULL && add_findings (self, question->findings, chosen);
  self->showing = FALSE;

  gtk_widget_set_visible (GTK_WIDGET (self->hint), first == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->list), first != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->doubt), rejected && self->setup->doubt != NULL);
  if (first != NULL)
    solvent_compat_announce (GTK_WIDGET (self), first->text);
}

void
solvent_explainer_clear_field (SolventExplainer *self)
{
  self->showing = TRUE;
  gtk_editable_set_text (self->field, "");
  self->showing = FALSE;
}

void
solvent_explainer_set_up (SolventExplainer *self,
                          const SolventExplainerSetup *setup,
                          GtkWidget *extra)
{
  self->setup = setup;
  gtk_label_set_text (self->hint, _ (setup->hint));
  if (setup->doubt != NULL)
    gtk_label_set_text (self->doubt, _ (setup->doubt));
  gtk_widget_set_visible (GTK_WIDGET (self->part), setup->offers_parts);
  adw_bin_set_child (self->extra, extra);
  gtk_widget_set_visible (GTK_WIDGET (self->extra), extra != NULL);
}

static void
on_typed (SolventExplainer *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (self->showing || self->setup == NULL)
    return;
  if (self->setup->offers_parts)
    gtk_widget_activate_action (widget, self->setup->ask, "(us)",
                                gtk_drop_down_get_selected (self->part),
                                gtk_editable_get_text (self->field));
  else
    gtk_widget_activate_action (widget, self->setup->ask, "s", gtk_editable_get_text (self->field));
}

static void
on_row_selected (SolventExplainer *self, GObject *row)
{
  if (!self->showing && self->setup->choose != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), self->setup->choose, "i",
                                row != NULL ? GPOINTER_TO_INT (g_object_get_data (row, INDEX_KEY))
                                            : -1);
}

static gboolean
solvent_explainer_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SOLVENT_EXPLAINER (widget)->field));
}

static void
solvent_explainer_class_init (SolventExplainerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = solvent_explainer_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "explainer");
  gtk_widget_class_set_template_from_resource (widget_class, SOLVENT_RESOURCES "/explainer.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventExplainer, field);
  gtk_widget_class_bind_template_child (widget_class, SolventExplainer, part);
  gtk_widget_class_bind_template_child (widget_class, SolventExplainer, hint);
  gtk_widget_class_bind_template_child (widget_class, SolventExplainer, list);
  gtk_widget_class_bind_template_child (widget_class, SolventExplainer, doubt);
  gtk_widget_class_bind_template_child (widget_class, SolventExplainer, extra);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
}

static void
solvent_explainer_init (SolventExplainer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

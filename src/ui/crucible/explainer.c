#include "ui/crucible/explainer.h"

#include "core/base/error.h"
#include "ui/shell/page.h"
#include "ui/widgets/compat.h"

#include <glib/gi18n.h>

/* A line of the list: a verdict under one set of limits, or one of its causes. */
typedef struct
{
  char *verdict;                    /* NULL for a cause */
  CrucibleExplanation *explanation; /* owned by the verdict's line */
  const CrucibleCause *cause;
} Finding;

struct _CrucibleExplainer
{
  CrucibleInquiry parent_instance;

  GtkWidget *field;
  GtkLabel *problem;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (CrucibleExplainer, crucible_explainer, CRUCIBLE_TYPE_INQUIRY)

static void
finding_clear (gpointer data)
{
  Finding *self = data;

  if (self->verdict != NULL)
    crucible_explanation_free (self->explanation);
  g_free (self->verdict);
}

/* Takes @explanation. */
static void
add_findings (GArray *findings, const CrucibleMap *map, CrucibleExplanation *explanation)
{
  g_autofree char *name = crucible_trip_describe (&explanation->trip, map);
  g_autofree char *verdict = crucible_explanation_describe (explanation);

  g_array_append_vals (findings, &(Finding){ g_strconcat (name, ": ", verdict, NULL), explanation },
                       1);
  for (guint i = 0; i < explanation->causes->len; i++)
    g_array_append_vals (findings, &(Finding){ NULL, explanation, explanation->causes->pdata[i] },
                         1);
}

/* Under the limits in force, and then each part's, since the number may have been for either. */
static gpointer
explain_answer (gconstpointer data, SolventBudget *budget, GError **error)
{
  const CrucibleQuestion *question = data;
  g_autoptr (GArray) findings = g_array_new (FALSE, FALSE, sizeof (Finding));
  g_autofree char *text = g_strdup (question->text);
  CrucibleTrip trip = question->trip;
  gint64 number;

  g_array_set_clear_func (findings, finding_clear);
  if (!g_ascii_string_to_signed (g_strstrip (text), 10, 0, G_MAXINT64, &number, NULL))
    {
      solvent_fail (error, SOLVENT_ERROR_BAD_INPUT, _ ("An answer is a whole number, such as 101"));
      return NULL;
    }

  for (int part = 0; part <= CRUCIBLE_PARTS; part++)
    {
      CrucibleExplanation *explanation;

      if (part > 0 && part == crucible_runs_part (question->trip.runs))
        continue;
      if (part > 0)
        trip.runs = crucible_part_runs (part);
      explanation = crucible_explain (question->map, &trip, number, budget, error);
      if (explanation == NULL)
        return NULL;
      add_findings (findings, question->map, explanation);
    }
  return g_steal_pointer (&findings);
}

static GtkListBoxRow *
new_row (const Finding *finding)
{
  gboolean is_cause = finding->cause != NULL;
  const char *text = is_cause ? finding->cause->description : finding->verdict;
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0F, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, "selectable", is_cause,
                                 "activatable", is_cause, NULL);

  gtk_widget_add_css_class (row, is_cause ? "cause" : "verdict-row");
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  return GTK_LIST_BOX_ROW (row);
}

static void
show_findings (CrucibleInquiry *inquiry, gconstpointer answer, const char *problem)
{
  CrucibleExplainer *self = CRUCIBLE_EXPLAINER (inquiry);
  const GArray *findings = answer;
  GtkListBoxRow *row;

  gtk_label_set_text (self->problem, problem != NULL ? problem : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->list), findings != NULL);
  gtk_list_box_unselect_all (self->list);
  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  for (guint i = 0; findings != NULL && i < findings->len; i++)
    {
      const Finding *finding = &g_array_index (findings, Finding, i);

      row = new_row (finding);
      gtk_list_box_append (self->list, GTK_WIDGET (row));
      if (finding->cause != NULL && gtk_list_box_get_selected_row (self->list) == NULL)
        gtk_list_box_select_row (self->list, row);
    }
  if (findings != NULL)
    solvent_announce (GTK_WIDGET (self), g_array_index (findings, Finding, 0).verdict);
}

static gboolean
compare_cause (CrucibleInquiry *inquiry, gconstpointer answer, CrucibleScene *scene)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (CRUCIBLE_EXPLAINER (inquiry)->list);
  const GArray *findings = answer;
  const Finding *finding;

  if (row == NULL)
    return FALSE;
  finding = &g_array_index (findings, Finding, gtk_list_box_row_get_index (row));
  crucible_scene_show_cause (scene, finding->explanation, finding->cause);
  return TRUE;
}

static void
on_typed (CrucibleExplainer *self, GtkEditable *field)
{
  crucible_inquiry_ask (CRUCIBLE_INQUIRY (self), gtk_editable_get_text (field));
}

static gboolean
crucible_explainer_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (CRUCIBLE_EXPLAINER (widget)->field);
}

static void
crucible_explainer_class_init (CrucibleExplainerClass *klass)
{
  CrucibleInquiryClass *inquiry_class = CRUCIBLE_INQUIRY_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  inquiry_class->answer = explain_answer;
  inquiry_class->free_answer = (GDestroyNotify) g_array_unref;
  inquiry_class->show = show_findings;
  inquiry_class->compare = compare_cause;
  widget_class->grab_focus = crucible_explainer_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/crucible/explainer.ui");
  gtk_widget_class_bind_template_child (widget_class, CrucibleExplainer, field);
  gtk_widget_class_bind_template_child (widget_class, CrucibleExplainer, problem);
  gtk_widget_class_bind_template_child (widget_class, CrucibleExplainer, list);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, crucible_inquiry_redraw);
}

static void
crucible_explainer_init (CrucibleExplainer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "ui/crucible/checker.h"

#include "core/base/text.h"
#include "ui/shell/page.h"
#include "ui/widgets/compat.h"

struct _CrucibleChecker
{
  CrucibleInquiry parent_instance;

  GtkWidget *field;
  GtkLabel *verdict;
};

G_DEFINE_FINAL_TYPE (CrucibleChecker, crucible_checker, CRUCIBLE_TYPE_INQUIRY)

static gpointer
check_route (gconstpointer data, SolventBudget *budget, GError **error)
{
  const CrucibleQuestion *question = data;
  g_autoptr (GBytes) bytes = g_bytes_new_static (question->text, strlen (question->text));
  g_autofree char *text = solvent_text_decode (bytes, error);

  return text != NULL ? crucible_check (question->map, &question->trip, text, budget, error) : NULL;
}

static void
show_check (CrucibleInquiry *inquiry, gconstpointer answer, const char *problem)
{
  CrucibleChecker *self = CRUCIBLE_CHECKER (inquiry);
  const CrucibleCheck *check = answer;
  g_autofree char *text = check != NULL ? crucible_check_describe (check) : g_strdup (problem);
  const char *tone = "illegal";

  if (check != NULL && crucible_check_is_legal (check))
    tone = crucible_check_get_id (check);
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict),
                              (const char *[]){ "verdict", tone, NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), text != NULL);
  gtk_label_set_text (self->verdict, text != NULL ? text : "");
  if (check != NULL)
    solvent_announce (GTK_WIDGET (self), text);
}

static gboolean
compare_check (CrucibleInquiry *inquiry, gconstpointer answer, CrucibleScene *scene)
{
  crucible_scene_show_check (scene, answer);
  return TRUE;
}

static void
on_typed (CrucibleChecker *self, GtkTextBuffer *buffer)
{
  g_autofree char *text = NULL;

  g_object_get (buffer, "text", &text, NULL);
  crucible_inquiry_ask (CRUCIBLE_INQUIRY (self), text);
}

static gboolean
crucible_checker_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (CRUCIBLE_CHECKER (widget)->field);
}

static void
crucible_checker_class_init (CrucibleCheckerClass *klass)
{
  CrucibleInquiryClass *inquiry_class = CRUCIBLE_INQUIRY_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  inquiry_class->answer = check_route;
  inquiry_class->free_answer = (GDestroyNotify) crucible_check_free;
  inquiry_class->show = show_check;
  inquiry_class->compare = compare_check;
  widget_class->grab_focus = crucible_checker_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/crucible/checker.ui");
  gtk_widget_class_bind_template_child (widget_class, CrucibleChecker, field);
  gtk_widget_class_bind_template_child (widget_class, CrucibleChecker, verdict);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
crucible_checker_init (CrucibleChecker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

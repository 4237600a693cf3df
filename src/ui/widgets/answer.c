#include "ui/widgets/answer.h"

#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

struct _SolventAnswer
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *value;
  GtkLabel *detail;
  GtkWidget *copy;
};

G_DEFINE_FINAL_TYPE (SolventAnswer, solvent_answer, ADW_TYPE_BIN)

enum
{
  PROP_TITLE = 1,
};

static void
update_accessible_names (SolventAnswer *self)
{
  const char *title = gtk_label_get_text (self->title);
  g_autofree char *name = g_strdup_printf ("%s: %s", title, gtk_label_get_text (self->value));
  /* Translators: the title of an answer, such as "Part 1". */
  g_autofree char *copy = g_strdup_printf (_ ("Copy %s"), title);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->value), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->copy), GTK_ACCESSIBLE_PROPERTY_LABEL, copy,
                                  -1);
}

static void
show (SolventAnswer *self, const char *value, const char *detail, gboolean is_number)
{
  const char *number_style[] = { "title-2", "numeric", NULL };
  const char *text_style[] = { "title-2", "dim-label", NULL };

  gtk_label_set_text (self->value, value);
  gtk_widget_set_css_classes (GTK_WIDGET (self->value), is_number ? number_style : text_style);
  gtk_label_set_text (self->detail, detail != NULL ? detail : "");
  gtk_widget_set_visible (GTK_WIDGET (self->detail), detail != NULL);
  gtk_widget_set_sensitive (self->copy, is_number);
  update_accessible_names (self);
}

void
solvent_answer_set_number (SolventAnswer *self, gint64 value, const char *detail)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, value);

  show (self, text, detail, TRUE);
}

void
solvent_answer_set_text (SolventAnswer *self, const char *text, const char *detail)
{
  show (self, text != NULL ? text : "…", detail, FALSE);
}

static void
on_copy (SolventAnswer *self)
{
  solvent_toaster_copy (GTK_WIDGET (self), gtk_label_get_text (self->value));
}

static void
solvent_answer_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  gtk_label_set_text (SOLVENT_ANSWER (object)->title, g_value_get_string (value));
  update_accessible_names (SOLVENT_ANSWER (object));
}

static void
solvent_answer_class_init (SolventAnswerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = solvent_answer_set_property;
  g_object_class_install_property (
      object_class, PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "answer");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, SOLVENT_RESOURCES "/answer.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventAnswer, title);
  gtk_widget_class_bind_template_child (widget_class, SolventAnswer, value);
  gtk_widget_class_bind_template_child (widget_class, SolventAnswer, detail);
  gtk_widget_class_bind_template_child (widget_class, SolventAnswer, copy);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
}

static void
solvent_answer_init (SolventAnswer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  solvent_answer_set_text (self, NULL, NULL);
}

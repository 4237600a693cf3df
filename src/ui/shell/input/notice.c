#include "ui/shell/input/notice.h"

#include "ui/widgets/compat.h"

struct _SolventNotice
{
  AdwBin parent_instance;

  GtkLabel *text;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (SolventNotice, solvent_notice, ADW_TYPE_BIN)

static guint accepted_signal;

SolventNotice *
solvent_notice_new (const char *button_label)
{
  SolventNotice *self = g_object_new (SOLVENT_TYPE_NOTICE, NULL);

  gtk_button_set_label (self->button, button_label);
  return self;
}

void
solvent_notice_show (SolventNotice *self, const char *text)
{
  gtk_label_set_text (self->text, text);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  solvent_compat_announce (GTK_WIDGET (self), text);
}

void
solvent_notice_hide (SolventNotice *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
on_accepted (SolventNotice *self)
{
  g_signal_emit (self, accepted_signal, 0);
}

static void
solvent_notice_class_init (SolventNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  accepted_signal = g_signal_new ("accepted", SOLVENT_TYPE_NOTICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, SOLVENT_RESOURCES "/notice.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventNotice, text);
  gtk_widget_class_bind_template_child (widget_class, SolventNotice, button);
  gtk_widget_class_bind_template_callback (widget_class, on_accepted);
  gtk_widget_class_bind_template_callback (widget_class, solvent_notice_hide);
}

static void
solvent_notice_init (SolventNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* GTK lays text out when its view is allocated, or failing that while the view is being drawn. Then
 * it is too late to move the scroll bar, which is left out of that frame with a warning. So new
 * text and a new style both have the view, and the scrolled window round it, allocated again. */
#include "ui/widgets/text-view.h"

struct _SolventTextView
{
  GtkTextView parent_instance;
};

G_DEFINE_FINAL_TYPE (SolventTextView, solvent_text_view, GTK_TYPE_TEXT_VIEW)

static void
solvent_text_view_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (solvent_text_view_parent_class)->css_changed (widget, change);
  gtk_widget_queue_resize (widget);
}

static void
solvent_text_view_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (solvent_text_view_parent_class)->realize (widget);
  g_signal_connect_object (gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)), "changed",
                           G_CALLBACK (gtk_widget_queue_resize), widget, G_CONNECT_SWAPPED);
}

static void
solvent_text_view_class_init (SolventTextViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->css_changed = solvent_text_view_css_changed;
  GTK_WIDGET_CLASS (klass)->realize = solvent_text_view_realize;
}

static void
solvent_text_view_init (SolventTextView *self)
{
}

/* GTK lays text out when its view is allocated, or failing that while the view is being drawn. Then
 * it is too late to move the scroll bar, which is left out of that frame with a warning. New text,
 * a new style and a dragged selection can all come that late, and GTK does not say when one has. So
 * the view, and all that holds it, is allocated again in every frame that is drawn anyway. */
#include "ui/widgets/text-view.h"

struct _SolventTextView
{
  GtkTextView parent_instance;

  gulong frame_handler;
};

G_DEFINE_FINAL_TYPE (SolventTextView, solvent_text_view, GTK_TYPE_TEXT_VIEW)

static void
solvent_text_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (solvent_text_view_parent_class)->map (widget);
  SOLVENT_TEXT_VIEW (widget)->frame_handler =
      g_signal_connect_swapped (gtk_widget_get_frame_clock (widget), "before-paint",
                                G_CALLBACK (gtk_widget_queue_resize), widget);
}

/* A scrolled window that is unmapped in the middle of a smooth scroll jumps to its end. If the view
 * then corrects the position, GTK stops the same animation twice. Setting a value stops it first.
 */
static void
stop_scrolling (GtkAdjustment *adjustment)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
}

static void
solvent_text_view_unmap (GtkWidget *widget)
{
  g_clear_signal_handler (&SOLVENT_TEXT_VIEW (widget)->frame_handler,
                          gtk_widget_get_frame_clock (widget));
  stop_scrolling (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (widget)));
  stop_scrolling (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (widget)));
  GTK_WIDGET_CLASS (solvent_text_view_parent_class)->unmap (widget);
}

static void
solvent_text_view_class_init (SolventTextViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = solvent_text_view_map;
  GTK_WIDGET_CLASS (klass)->unmap = solvent_text_view_unmap;
}

static void
solvent_text_view_init (SolventTextView *self)
{
}

#include "ui/arcade/rows.h"

#define ROWS_PER_CLICK 2
#define PIXELS_PER_ROW 20

typedef struct
{
  GtkWidget *widget;
  int page;
  ArcadeScrollFunc scroll;
  double remainder;
} Scroller;

static gboolean
on_scroll (Scroller *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  gboolean wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  int rows;

  self->remainder += wheel ? dy * ROWS_PER_CLICK : dy / PIXELS_PER_ROW;
  rows = (int) self->remainder;
  self->remainder -= rows;
  self->scroll (self->widget, rows);
  return TRUE;
}

static gboolean
on_key (Scroller *self, guint key)
{
  if (key != GDK_KEY_Page_Up && key != GDK_KEY_Page_Down)
    return FALSE;
  self->scroll (self->widget, key == GDK_KEY_Page_Up ? -self->page : self->page);
  return TRUE;
}

void
arcade_rows_scroll (GtkWidget *widget, int page, ArcadeScrollFunc scroll)
{
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  Scroller *self = g_memdup2 (&(Scroller){ widget, page, scroll }, sizeof (Scroller));

  g_object_set_data_full (G_OBJECT (widget), "arcade-scroller", self, g_free);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, wheel);
  gtk_widget_add_controller (widget, keys);
}

GtkLabel *
arcade_rows_new_label (int characters, float xalign)
{
  return g_object_new (GTK_TYPE_LABEL, "width-chars", characters, "max-width-chars", characters,
                       "ellipsize", PANGO_ELLIPSIZE_END, "xalign", xalign, NULL);
}

void
arcade_rows_set_class (gpointer widget, const char *style_class, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, style_class);
  else
    gtk_widget_remove_css_class (widget, style_class);
}

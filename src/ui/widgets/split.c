#include "ui/widgets/split.h"

#include <glib/gi18n.h>

#define PANEL_WIDTH 320
#define LEAST_VIEW_WIDTH 400
#define PANEL_SHARE_OF_HEIGHT 0.34
#define SHEET_SHARE_OF_HEIGHT 0.46

struct _SolventSplit
{
  SolventLayout parent_instance;

  GtkWidget *separator; /* the first child, ahead of the two from the template */
  GtkWidget *handle;    /* the last, once there has been a sheet */
  SolventSplitManner manner;
  gboolean even;
};

G_DEFINE_FINAL_TYPE (SolventSplit, solvent_split, SOLVENT_TYPE_LAYOUT)

/* The minimum is always that of the stacked layout, so that the window can shrink to it. */
static int
solvent_split_get_minimum (GtkWidget *widget, GtkOrientation orientation)
{
  SolventSplit *self = SOLVENT_SPLIT (widget);
  gboolean overlap = self->manner != SOLVENT_SPLIT_UNDERNEATH;
  int minimum = 0, tallest = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int width = solvent_layout_minimum_width (child);

      if (orientation == GTK_ORIENTATION_HORIZONTAL)
        minimum = MAX (minimum, width);
      else if (overlap && child != self->handle)
        tallest = MAX (tallest, solvent_layout_minimum_height (child, PANEL_WIDTH));
      else
        minimum += solvent_layout_minimum_height (child, PANEL_WIDTH);
    }
  return minimum + tallest;
}

/* The view keeps its size, whether or not the sheet is raised over it. */
static void
place_sheet (SolventSplit *self, GtkWidget *view, GtkWidget *panel, int width, int height)
{
  int handle = solvent_layout_minimum_height (self->handle, width), sheet = 0;

  if (gtk_widget_get_child_visible (panel))
    {
      sheet = MAX ((int) (height * SHEET_SHARE_OF_HEIGHT),
                   solvent_layout_minimum_height (panel, width));
      solvent_layout_place (panel, 0, height - sheet, width, sheet);
    }
  solvent_layout_place (view, 0, 0, width, height - handle);
  solvent_layout_place (self->handle, 0, height - sheet - handle, width, handle);
}

static void
solvent_split_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SolventSplit *self = SOLVENT_SPLIT (widget);
  GtkWidget *separator = self->separator;
  GtkWidget *view = gtk_widget_get_next_sibling (separator);
  GtkWidget *panel = gtk_widget_get_next_sibling (view);
  int side = MAX (solvent_layout_minimum_width (panel), PANEL_WIDTH);
  int rest = width - side - 1;
  gboolean wide = rest >= MAX (solvent_layout_minimum_width (view), LEAST_VIEW_WIDTH);
  gboolean sheet =
      !wide && self->manner != SOLVENT_SPLIT_UNDERNEATH && gtk_widget_get_visible (panel);

  gtk_widget_set_child_visible (separator, gtk_widget_get_visible (panel) && !sheet);
  gtk_widget_set_child_visible (
      panel, !sheet || gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->handle)));
  if (self->handle != NULL)
    gtk_widget_set_child_visible (self->handle, sheet);

  if (!gtk_widget_get_visible (panel))
    solvent_layout_place (view, 0, 0, width, height);
  else if (sheet)
    place_sheet (self, view, panel, width, height);
  else if (wide)
    {
      solvent_layout_place (view, 0, 0, rest, height);
      solvent_layout_place (separator, rest, 0, 1, height);
      solvent_layout_place (panel, rest + 1, 0, side, height);
    }
  else
    {
      int below = MIN ((int) (height * (self->even ? 0.5 : PANEL_SHARE_OF_HEIGHT)),
                       height - 1 - solvent_layout_minimum_height (view, width));

      below = MAX (below, solvent_layout_minimum_height (panel, width));
      solvent_layout_place (view, 0, 0, width, height - below - 1);
      solvent_layout_place (separator, 0, height - below - 1, width, 1);
      solvent_layout_place (panel, 0, height - below, width, below);
    }
}

static void
add_handle (SolventSplit *self)
{
  gtk_widget_add_css_class (gtk_widget_get_last_child (GTK_WIDGET (self)), "background");
  self->handle = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "pan-up-symbolic",
                               "tooltip-text", _ ("Details"), "focus-on-click", FALSE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->handle), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Details"), -1);
  gtk_widget_set_parent (self->handle, GTK_WIDGET (self));
  g_signal_connect_swapped (self->handle, "toggled", G_CALLBACK (gtk_widget_queue_allocate), self);
}

void
solvent_split_set_manner (SolventSplit *self, SolventSplitManner manner)
{
  if (manner == self->manner)
    return;
  if (self->handle == NULL)
    add_handle (self);
  self->manner = manner;
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->handle), manner == SOLVENT_SPLIT_RAISED);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
solvent_split_set_even (SolventSplit *self, gboolean even)
{
  self->even = even;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
solvent_split_class_init (SolventSplitClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SOLVENT_LAYOUT_CLASS (klass)->get_minimum = solvent_split_get_minimum;
  widget_class->size_allocate = solvent_split_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "split");
}

static void
solvent_split_init (SolventSplit *self)
{
  self->separator = gtk_separator_new (GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_parent (self->separator, GTK_WIDGET (self));
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}

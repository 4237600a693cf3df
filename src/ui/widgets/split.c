#include "ui/widgets/split.h"

#define PANEL_WIDTH 320
#define LEAST_VIEW_WIDTH 400
#define PANEL_SHARE_OF_HEIGHT 0.34

struct _SolventSplit
{
  SolventLayout parent_instance;

  GtkWidget *separator; /* the first child, ahead of the two from the template */
  gboolean even;
};

G_DEFINE_FINAL_TYPE (SolventSplit, solvent_split, SOLVENT_TYPE_LAYOUT)

/* The minimum is always that of the stacked layout, so that the window can shrink to it. */
static int
solvent_split_get_minimum (GtkWidget *widget, GtkOrientation orientation)
{
  int minimum = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
      minimum = MAX (minimum, solvent_layout_minimum_width (child));
    else
      minimum += solvent_layout_minimum_height (child, PANEL_WIDTH);
  return minimum;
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

  gtk_widget_set_child_visible (separator, gtk_widget_get_visible (panel));
  if (!gtk_widget_get_visible (panel))
    solvent_layout_place (view, 0, 0, width, height);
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

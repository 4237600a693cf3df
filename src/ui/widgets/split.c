#include "ui/widgets/split.h"

#include "ui/widgets/layout.h"

#define PANEL_WIDTH 320
#define LEAST_VIEW_WIDTH 400
#define PANEL_SHARE_OF_HEIGHT 0.34

struct _SolventSplit
{
  GtkWidget parent_instance;

  GtkWidget *separator; /* the first child, ahead of the two from the template */
};

G_DEFINE_FINAL_TYPE (SolventSplit, solvent_split, GTK_TYPE_WIDGET)

/* Its minimum is that of the stacked layout at any width, so that a window can always shrink. */
static void
solvent_split_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  *minimum = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int width = solvent_layout_minimum_width (child);

      if (orientation == GTK_ORIENTATION_HORIZONTAL)
        *minimum = MAX (*minimum, width);
      else
        *minimum += solvent_layout_minimum_height (child, PANEL_WIDTH);
    }
  *natural = *minimum;
}

static void
solvent_split_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *separator = SOLVENT_SPLIT (widget)->separator;
  GtkWidget *view = gtk_widget_get_next_sibling (separator);
  GtkWidget *panel = gtk_widget_get_next_sibling (view);
  int side = MAX (solvent_layout_minimum_width (panel), PANEL_WIDTH);
  int rest = width - side - 1;

  gtk_widget_set_child_visible (separator, gtk_widget_get_visible (panel));
  if (!gtk_widget_get_visible (panel))
    solvent_layout_place (view, 0, 0, width, height);
  else if (rest >= MAX (solvent_layout_minimum_width (view), LEAST_VIEW_WIDTH))
    {
      solvent_layout_place (view, 0, 0, rest, height);
      solvent_layout_place (separator, rest, 0, 1, height);
      solvent_layout_place (panel, rest + 1, 0, side, height);
    }
  else
    {
      int below = MIN ((int) (height * PANEL_SHARE_OF_HEIGHT),
                       height - 1 - solvent_layout_minimum_height (view, width));

      below = MAX (below, solvent_layout_minimum_height (panel, width));
      solvent_layout_place (view, 0, 0, width, height - below - 1);
      solvent_layout_place (separator, 0, height - below - 1, width, 1);
      solvent_layout_place (panel, 0, height - below, width, below);
    }
}

static void
solvent_split_dispose (GObject *object)
{
  solvent_layout_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (solvent_split_parent_class)->dispose (object);
}

static void
solvent_split_class_init (SolventSplitClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = solvent_split_dispose;
  widget_class->measure = solvent_split_measure;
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

#include "ui/widgets/layout.h"

G_DEFINE_ABSTRACT_TYPE (SolventLayout, solvent_layout, GTK_TYPE_WIDGET)

int
solvent_layout_minimum_width (GtkWidget *child)
{
  int minimum;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  return minimum;
}

int
solvent_layout_natural_width (GtkWidget *child)
{
  int natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL, NULL);
  return natural;
}

int
solvent_layout_minimum_height (GtkWidget *child, int width)
{
  int least_width = solvent_layout_minimum_width (child);
  int minimum;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, MAX (width, least_width), &minimum, NULL,
                      NULL, NULL);
  return minimum;
}

void
solvent_layout_place (GtkWidget *child, int x, int y, int width, int height)
{
  int least_height = solvent_layout_minimum_height (child, width);

  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, MAX (height, least_height) }, -1);
}

static void
unparent_children (GtkWidget *parent)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (parent)) != NULL)
    gtk_widget_unparent (child);
}

static void
solvent_layout_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  SolventLayoutClass *class = SOLVENT_LAYOUT_GET_CLASS (widget);

  *minimum = *natural = class->get_minimum != NULL ? class->get_minimum (widget, orientation) : 0;
}

static void
solvent_layout_dispose (GObject *object)
{
  unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (solvent_layout_parent_class)->dispose (object);
}

static void
solvent_layout_class_init (SolventLayoutClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = solvent_layout_dispose;
  GTK_WIDGET_CLASS (klass)->measure = solvent_layout_measure;
}

static void
solvent_layout_init (SolventLayout *self)
{
}

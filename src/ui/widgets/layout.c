#include "ui/widgets/layout.h"

int
solvent_layout_minimum_width (GtkWidget *child)
{
  int minimum;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  return minimum;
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

void
solvent_layout_unparent_children (GtkWidget *parent)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (parent)) != NULL)
    gtk_widget_unparent (child);
}

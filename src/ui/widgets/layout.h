/* A base class for widgets that place their children by hand, and helpers for doing so. A subclass
 * overrides size_allocate, and need not unparent its children in dispose. */
#pragma once

#include <gtk/gtk.h>

#define SOLVENT_TYPE_LAYOUT (solvent_layout_get_type ())
G_DECLARE_DERIVABLE_TYPE (SolventLayout, solvent_layout, SOLVENT, LAYOUT, GtkWidget)

struct _SolventLayoutClass
{
  GtkWidgetClass parent_class;

  /* The least width or height, which is also the natural one. NULL gives 0. A subclass whose
   * height depends on its width overrides GtkWidget's measure instead. */
  int (*get_minimum) (GtkWidget *self, GtkOrientation orientation);
};

int solvent_layout_minimum_width (GtkWidget *child);
int solvent_layout_natural_width (GtkWidget *child);
int solvent_layout_minimum_height (GtkWidget *child, int width);
/* Gives @child its minimum height where @height is less. */
void solvent_layout_place (GtkWidget *child, int x, int y, int width, int height);

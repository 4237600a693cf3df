#include "ui/shell/navigation/fold.h"

#define NARROWEST 360
/* Enough for a page's view and its panel side by side. */
#define LEAST_CONTENT_WIDTH 724

struct _SolventFold
{
  SolventLayout parent_instance;
};

G_DEFINE_FINAL_TYPE (SolventFold, solvent_fold, SOLVENT_TYPE_LAYOUT)

static void
set_shown (GtkWidget *child, gboolean shown)
{
  if (gtk_widget_get_child_visible (child) == shown)
    return;
  gtk_widget_set_child_visible (child, shown);
  gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN, !shown, -1);
}

static int
solvent_fold_get_minimum (GtkWidget *widget, GtkOrientation orientation)
{
  GtkWidget *bar = gtk_widget_get_last_child (widget);
  GtkWidget *content = gtk_widget_get_prev_sibling (bar);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return MAX (solvent_layout_minimum_width (content), solvent_layout_minimum_width (bar));
  return solvent_layout_minimum_height (content, NARROWEST) +
         solvent_layout_minimum_height (bar, NARROWEST);
}

static void
solvent_fold_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *sidebar = gtk_widget_get_first_child (widget);
  GtkWidget *content = gtk_widget_get_next_sibling (sidebar);
  GtkWidget *bar = gtk_widget_get_next_sibling (content);
  int side = solvent_layout_minimum_width (sidebar);
  gboolean folded =
      width - side < MAX (LEAST_CONTENT_WIDTH, solvent_layout_minimum_width (content));

  set_shown (sidebar, !folded);
  set_shown (bar, folded);
  if (folded)
    {
      int below = solvent_layout_minimum_height (bar, width);

      solvent_layout_place (content, 0, 0, width, height - below);
      solvent_layout_place (bar, 0, height - below, width, below);
    }
  else
    {
      solvent_layout_place (sidebar, 0, 0, side, height);
      solvent_layout_place (content, side, 0, width - side, height);
    }
}

static void
solvent_fold_class_init (SolventFoldClass *klass)
{
  SOLVENT_LAYOUT_CLASS (klass)->get_minimum = solvent_fold_get_minimum;
  GTK_WIDGET_CLASS (klass)->size_allocate = solvent_fold_size_allocate;
}

static void
solvent_fold_init (SolventFold *self)
{
}

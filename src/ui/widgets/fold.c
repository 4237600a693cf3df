#include "ui/widgets/fold.h"

#include "ui/widgets/layout.h"

#define NARROWEST 360
/* Enough for a page's view and its panel side by side. */
#define LEAST_CONTENT_WIDTH 724

struct _SolventFold
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (SolventFold, solvent_fold, GTK_TYPE_WIDGET)

static void
set_shown (GtkWidget *child, gboolean shown)
{
  if (gtk_widget_get_child_visible (child) == shown)
    return;
  gtk_widget_set_child_visible (child, shown);
  gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN, !shown, -1);
}

static void
solvent_fold_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  GtkWidget *bar = gtk_widget_get_last_child (widget);
  GtkWidget *content = gtk_widget_get_prev_sibling (bar);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (solvent_layout_minimum_width (content), solvent_layout_minimum_width (bar));
  else
    *minimum = solvent_layout_minimum_height (content, NARROWEST) +
               solvent_layout_minimum_height (bar, NARROWEST);
  *natural = *minimum;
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
solvent_fold_dispose (GObject *object)
{
  solvent_layout_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (solvent_fold_parent_class)->dispose (object);
}

static void
solvent_fold_class_init (SolventFoldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = solvent_fold_dispose;
  widget_class->measure = solvent_fold_measure;
  widget_class->size_allocate = solvent_fold_size_allocate;
}

static void
solvent_fold_init (SolventFold *self)
{
}

#include "ui/widgets/wrap.h"

struct _SolventWrap
{
  SolventLayout parent_instance;
};

G_DEFINE_FINAL_TYPE (SolventWrap, solvent_wrap, SOLVENT_TYPE_LAYOUT)

typedef struct
{
  GtkWidget *first, *end; /* the next row's first, or NULL */
  int width, height;
} Row;

/* @child, or else the next that is visible. */
static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static int
width_within (GtkWidget *child, int width)
{
  return MAX (MIN (solvent_layout_natural_width (child), width),
              solvent_layout_minimum_width (child));
}

static Row
fill_row (GtkWidget *first, int width)
{
  Row row = { first, first, -SOLVENT_WRAP_GAP, 0 };

  for (; row.end != NULL; row.end = get_next (row.end))
    {
      int more = width_within (row.end, width);

      if (row.end != first && row.width + SOLVENT_WRAP_GAP + more > width)
        break;
      row.width += SOLVENT_WRAP_GAP + more;
      row.height = MAX (row.height, solvent_layout_minimum_height (row.end, more));
    }
  return row;
}

static Row
fill_first_row (GtkWidget *self, int width)
{
  return fill_row (skip_hidden (gtk_widget_get_first_child (self)), width);
}

static GtkSizeRequestMode
solvent_wrap_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
solvent_wrap_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  int width = orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0 ? for_size : G_MAXINT;
  Row row = fill_first_row (widget, width);

  *minimum = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      for (GtkWidget *child = row.first; child != NULL; child = get_next (child))
        *minimum = MAX (*minimum, solvent_layout_minimum_width (child));
      *natural = MAX (row.width, 0);
      return;
    }
  for (; row.first != NULL; row = fill_row (row.end, width))
    *minimum += row.height + (row.end != NULL ? SOLVENT_WRAP_GAP : 0);
  *natural = *minimum;
}

static void
solvent_wrap_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int y = 0;

  for (Row row = fill_first_row (widget, width); row.first != NULL; row = fill_row (row.end, width))
    {
      int x = (width - row.width) / 2;

      for (GtkWidget *child = row.first; child != row.end; child = get_next (child))
        {
          int own = width_within (child, width);

          solvent_layout_place (child, mirrored ? width - x - own : x, y, own, row.height);
          x += own + SOLVENT_WRAP_GAP;
        }
      y += row.height + SOLVENT_WRAP_GAP;
    }
}

static void
solvent_wrap_class_init (SolventWrapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = solvent_wrap_get_request_mode;
  widget_class->measure = solvent_wrap_measure;
  widget_class->size_allocate = solvent_wrap_size_allocate;
}

static void
solvent_wrap_init (SolventWrap *self)
{
}

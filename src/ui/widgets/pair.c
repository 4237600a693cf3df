#include "ui/widgets/pair.h"

#define GAP 6
#define ENOUGH_ROOM 260 /* for a first child that would like more, as a long sentence does */

struct _SolventPair
{
  SolventLayout parent_instance;
};

G_DEFINE_FINAL_TYPE (SolventPair, solvent_pair, SOLVENT_TYPE_LAYOUT)

typedef struct
{
  GtkAllocation first, second;
} Places;

/* Each child is as high as it needs to be in that @width. */
static Places
find_places (GtkWidget *self, int width)
{
  GtkWidget *first = gtk_widget_get_first_child (self), *second = gtk_widget_get_last_child (self);
  int gap = gtk_widget_get_visible (first) && gtk_widget_get_visible (second) ? GAP : 0;
  int side = solvent_layout_natural_width (second), rest = width - side - gap;
  int enough = MAX (solvent_layout_minimum_width (first),
                    MIN (solvent_layout_natural_width (first), ENOUGH_ROOM));
  int height = solvent_layout_minimum_height (first, rest >= enough ? rest : width);

  if (rest < enough)
    return (Places){ { 0, 0, width, height },
                     { 0, height + gap, width, solvent_layout_minimum_height (second, width) } };
  height = MAX (height, solvent_layout_minimum_height (second, side));
  return (Places){ { 0, 0, rest, height }, { rest + gap, 0, side, height } };
}

static GtkSizeRequestMode
solvent_pair_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
solvent_pair_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  GtkWidget *first = gtk_widget_get_first_child (widget);
  GtkWidget *second = gtk_widget_get_last_child (widget);
  int widest = solvent_layout_natural_width (first) + GAP + solvent_layout_natural_width (second);
  GtkAllocation last;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = MAX (solvent_layout_minimum_width (first), solvent_layout_minimum_width (second));
      *natural = widest;
      return;
    }
  last = find_places (widget, for_size >= 0 ? for_size : widest).second;
  *minimum = *natural = last.y + last.height;
}

static void
solvent_pair_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Places places = find_places (widget, width);

  gtk_widget_size_allocate (gtk_widget_get_first_child (widget), &places.first, -1);
  gtk_widget_size_allocate (gtk_widget_get_last_child (widget), &places.second, -1);
}

static void
solvent_pair_class_init (SolventPairClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = solvent_pair_get_request_mode;
  widget_class->measure = solvent_pair_measure;
  widget_class->size_allocate = solvent_pair_size_allocate;
}

static void
solvent_pair_init (SolventPair *self)
{
}

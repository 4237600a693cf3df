#include "ui/crucible/view-private.h"

#include "ui/widgets/theme.h"

#include <math.h>

#define MARGIN 12.0 /* room for the markers in the corners */
#define LARGEST_FIT 64.0
#define LARGEST_SCALE 128.0
/* From here up, cells that differ by a pixel would show, so a fitted map has whole pixels. */
#define SMALLEST_WHOLE_SCALE 6

G_DEFINE_FINAL_TYPE (CrucibleView, crucible_view, GTK_TYPE_DRAWING_AREA)

static guint pointed_signal;

const CrucibleDocument *
crucible_view_get_document (CrucibleView *self)
{
  return crucible_model_get_state (self->model)->document;
}

static double
fitting_scale (CrucibleView *self, const CrucibleMap *map)
{
  double scale = fmin (fmax (self->viewport.width - 2 * MARGIN, 1) / map->width,
                       fmax (self->viewport.height - 2 * MARGIN, 1) / map->height);

  return scale >= SMALLEST_WHOLE_SCALE ? fmin (floor (scale), LARGEST_FIT) : scale;
}

/* Centres a side that fits, and keeps one that does not from leaving a gap. */
static double
confine (double position, double length, double room)
{
  if (length + 2 * MARGIN <= room + 0.5)
    return round ((room - length) / 2);
  return CLAMP (position, room - MARGIN - length, MARGIN);
}

static void
place_map (CrucibleView *self)
{
  const CrucibleDocument *document = crucible_view_get_document (self);
  CrucibleViewport *viewport = &self->viewport;

  if (document == NULL)
    return;
  self->fitted |= viewport->scale <= fitting_scale (self, document->map) * 1.001;
  if (self->fitted)
    viewport->scale = fitting_scale (self, document->map);
  viewport->x = confine (viewport->x, document->map->width * viewport->scale, viewport->width);
  viewport->y = confine (viewport->y, document->map->height * viewport->scale, viewport->height);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
crucible_view_pan (CrucibleView *self, double right, double down)
{
  self->viewport.x += right;
  self->viewport.y += down;
  place_map (self);
}

void
crucible_view_zoom_at (CrucibleView *self, double factor, double x, double y)
{
  CrucibleViewport *viewport = &self->viewport;

  factor = fmin (factor, LARGEST_SCALE / viewport->scale);
  viewport->scale *= factor;
  self->fitted = FALSE;
  crucible_view_pan (self, (viewport->x - x) * (factor - 1), (viewport->y - y) * (factor - 1));
}

void
crucible_view_zoom (CrucibleView *self, double factor)
{
  const CrucibleViewport *viewport = &self->viewport;
  double x = viewport->x + (self->cursor.x + 0.5) * viewport->scale;
  double y = viewport->y + (self->cursor.y + 0.5) * viewport->scale;

  if (self->cursor_used && x >= 0 && x < viewport->width && y >= 0 && y < viewport->height)
    crucible_view_zoom_at (self, factor, x, y);
  else
    crucible_view_zoom_at (self, factor, viewport->width / 2, viewport->height / 2);
}

void
crucible_view_fit (CrucibleView *self)
{
  self->fitted = TRUE;
  place_map (self);
}

/* How far to move @position to keep it clear of both ends of @room. */
static double
distance_to_show (double position, double room, double scale)
{
  double clearance = fmin (room / 2, fmax (room / 6, scale));

  return CLAMP (position, clearance, room - clearance) - position;
}

void
crucible_view_reveal (CrucibleView *self, CruciblePoint cell)
{
  const CrucibleViewport *viewport = &self->viewport;
  double scale = viewport->scale;

  crucible_view_pan (
      self, distance_to_show (viewport->x + (cell.x + 0.5) * scale, viewport->width, scale),
      distance_to_show (viewport->y + (cell.y + 0.5) * scale, viewport->height, scale));
}

void
crucible_view_set_brush (CrucibleView *self, int loss)
{
  self->brush = loss;
}

gboolean
crucible_view_get_pointed (CrucibleView *self, CruciblePoint *cell)
{
  *cell = self->hovering ? self->hovered : self->cursor;
  return self->hovering || self->cursor_used;
}

void
crucible_view_emit_pointed (CrucibleView *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, pointed_signal, 0);
}

static void
on_replaced (CrucibleView *self)
{
  self->cursor = crucible_view_get_document (self)->start;
  self->cursor_used = self->hovering = FALSE;
  self->drag = CRUCIBLE_DRAG_NONE;
  crucible_view_fit (self);
}

void
crucible_view_set_model (CrucibleView *self, CrucibleModel *model)
{
  self->model = g_object_ref (model);
  g_signal_connect_object (model, "replaced", G_CALLBACK (on_replaced), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  CrucibleView *self = CRUCIBLE_VIEW (area);
  DrawTheme theme = solvent_theme_get ();
  CrucibleScene scene;

  if (crucible_view_get_document (self) == NULL)
    return;
  scene = crucible_model_get_scene (self->model);
  self->viewport.density = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  crucible_draw_scene (cr, &theme, &scene, &self->viewport);
  if (self->hovering)
    crucible_draw_cursor (cr, &self->viewport, self->hovered, FALSE);
  if (self->cursor_used)
    crucible_draw_cursor (cr, &self->viewport, self->cursor,
                          gtk_widget_has_focus (GTK_WIDGET (self)));
}

static void
crucible_view_resize (GtkDrawingArea *area, int width, int height)
{
  CrucibleView *self = CRUCIBLE_VIEW (area);

  self->viewport.x += (width - self->viewport.width) / 2;
  self->viewport.y += (height - self->viewport.height) / 2;
  self->viewport.width = width;
  self->viewport.height = height;
  place_map (self);
}

static void
crucible_view_finalize (GObject *object)
{
  g_clear_object (&CRUCIBLE_VIEW (object)->model);
  G_OBJECT_CLASS (crucible_view_parent_class)->finalize (object);
}

static void
crucible_view_class_init (CrucibleViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = crucible_view_finalize;
  GTK_DRAWING_AREA_CLASS (klass)->resize = crucible_view_resize;
  pointed_signal = g_signal_new ("pointed", CRUCIBLE_TYPE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (widget_class, "crucible-view");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  crucible_view_add_bindings (widget_class);
}

static void
crucible_view_init (CrucibleView *self)
{
  self->fitted = TRUE;
  self->viewport.scale = 1;
  self->brush = CRUCIBLE_NO_BRUSH;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
  solvent_theme_follow (GTK_WIDGET (self));
  crucible_view_add_controllers (self);
}

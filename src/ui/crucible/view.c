#include "ui/crucible/view.h"

#include "core/crucible/page/state.h"
#include "draw/crucible/map.h"
#include "ui/crucible/camera.h"
#include "ui/crucible/drawing.h"
#include "ui/shell/page/watch.h"
#include "ui/widgets/theme.h"

#include <math.h>

#define GRAB_RADIUS 12.0
#define CLICK_RADIUS 4.0
#define ZOOM_PER_NOTCH 1.25
#define PIXELS_PER_NOTCH 40.0
#define PAN_SHARE 0.2

struct _CrucibleView
{
  GtkDrawingArea parent_instance;

  const CrucibleState *state;
  CrucibleCamera camera;

  double pointer_x, pointer_y;
  graphene_point_t pointer_in_window;
  gboolean pressed;
  CrucibleDragKind drag; /* with none, the pointer pans */
  double drag_x, drag_y; /* how far it had gone when last seen */
  double pinch;
};

G_DEFINE_FINAL_TYPE (CrucibleView, crucible_view, GTK_TYPE_DRAWING_AREA)

static void
pan_by (CrucibleView *self, double right, double down)
{
  crucible_camera_pan (&self->camera, right, down);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
zoom_at (CrucibleView *self, double factor, double x, double y)
{
  crucible_camera_zoom_at (&self->camera, factor, x, y);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
crucible_view_zoom (CrucibleView *self, double factor)
{
  const CrucibleStateDisplay *display = crucible_state_get_display (self->state);
  const DrawCrucibleViewport *viewport = &self->camera.viewport;
  double x, y;

  crucible_camera_locate (&self->camera, display->cursor, &x, &y);
  if (display->cursor_shown && x >= 0 && x < viewport->width && y >= 0 && y < viewport->height)
    zoom_at (self, factor, x, y);
  else
    zoom_at (self, factor, viewport->width / 2, viewport->height / 2);
}

void
crucible_view_fit (CrucibleView *self)
{
  crucible_camera_fit (&self->camera, crucible_state_get_document (self->state)->map);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
crucible_view_pan (CrucibleView *self, CrucibleDirection direction)
{
  CruciblePoint way = crucible_point_move ((CruciblePoint){ 0 }, direction, -1);

  pan_by (self, way.x * PAN_SHARE * self->camera.viewport.width,
          way.y * PAN_SHARE * self->camera.viewport.height);
}

void
crucible_view_reveal_cursor (CrucibleView *self)
{
  crucible_camera_reveal (&self->camera, crucible_state_get_display (self->state)->cursor);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_changed (CrucibleView *self, SolventChanges changes)
{
  DrawCrucibleScene scene = crucible_drawing_get_scene (self->state);

  if (changes & SOLVENT_CHANGED_DOCUMENT)
    crucible_view_fit (self);
  if (changes & CRUCIBLE_CHANGED_CURSOR)
    crucible_view_reveal_cursor (self);
  if (changes & CRUCIBLE_CHANGED_STEP)
    crucible_camera_reveal (&self->camera,
                            crucible_route_cell (crucible_state_get_walk (self->state),
                                                 crucible_state_get_step (self->state)));
  /* The fault in a checked route may be far out of sight. */
  if ((changes & (CRUCIBLE_CHANGED_REPLY | CRUCIBLE_CHANGED_TAB)) && scene.fault > 0)
    crucible_camera_reveal (
        &self->camera, crucible_route_cell (scene.rival, MIN (scene.fault, scene.rival->moves)));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
act_at (CrucibleView *self, const char *action, double x, double y)
{
  CruciblePoint cell = crucible_camera_find_cell (&self->camera, x, y);

  gtk_widget_activate_action (GTK_WIDGET (self), action, "(ii)", cell.x, cell.y);
}

static double
distance_to (CrucibleView *self, CruciblePoint cell, double x, double y)
{
  double cell_x, cell_y;

  crucible_camera_locate (&self->camera, cell, &cell_x, &cell_y);
  return hypot (cell_x - x, cell_y - y);
}

/* What a drag from that place would do. */
static CrucibleDragKind
find_drag (CrucibleView *self, double x, double y)
{
  const CrucibleDocument *document = crucible_state_get_document (self->state);
  double to_start = distance_to (self, document->start, x, y);
  double to_goal = distance_to (self, document->goal, x, y);

  if (crucible_state_get_display (self->state)->painting)
    return CRUCIBLE_DRAG_PAINT;
  if (fmin (to_start, to_goal) > fmax (GRAB_RADIUS, self->camera.viewport.scale / 2))
    return CRUCIBLE_DRAG_NONE;
  return to_start <= to_goal ? CRUCIBLE_DRAG_START : CRUCIBLE_DRAG_GOAL;
}

static void
show_pointer (CrucibleView *self, double x, double y)
{
  CrucibleDragKind drag = self->pressed ? self->drag : find_drag (self, x, y);
  const char *name = NULL;

  if (drag == CRUCIBLE_DRAG_PAINT)
    name = "crosshair";
  else if (self->pressed)
    name = "grabbing";
  else if (drag != CRUCIBLE_DRAG_NONE)
    name = "grab";
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), name);
}

/* Returns whether the pointer has moved, and not just the view beneath it. */
static gboolean
track_pointer (CrucibleView *self, double x, double y)
{
  GtkWidget *widget = GTK_WIDGET (self);
  graphene_point_t before = self->pointer_in_window;

  self->pointer_x = x;
  self->pointer_y = y;
  return gtk_widget_compute_point (widget, GTK_WIDGET (gtk_widget_get_root (widget)),
                                   &GRAPHENE_POINT_INIT (x, y), &self->pointer_in_window) &&
         !graphene_point_near (&before, &self->pointer_in_window, 0.01f);
}

static void
on_enter (CrucibleView *self, double x, double y)
{
  track_pointer (self, x, y);
}

static void
on_motion (CrucibleView *self, double x, double y)
{
  /* GTK also reports a pointer that lies still, which must not displace the keyboard's cursor. */
  if (!track_pointer (self, x, y))
    return;
  act_at (self, "view.hover", x, y);
  show_pointer (self, x, y);
}

static void
on_leave (CrucibleView *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "view.hover", "(ii)", -1, -1);
}

static void
on_drag_begin (CrucibleView *self, double x, double y, GtkGestureSingle *gesture)
{
  CruciblePoint cell = crucible_camera_find_cell (&self->camera, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->pressed = TRUE;
  self->drag_x = self->drag_y = 0;
  self->drag = gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_PRIMARY
                   ? find_drag (self, x, y)
                   : CRUCIBLE_DRAG_NONE;
  show_pointer (self, x, y);
  if (self->drag != CRUCIBLE_DRAG_NONE)
    gtk_widget_activate_action (GTK_WIDGET (self), "view.begin-drag", "(iii)", self->drag, cell.x,
                                cell.y);
}

static void
on_drag_update (CrucibleView *self, double right, double down, GtkGestureDrag *gesture)
{
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (self->drag == CRUCIBLE_DRAG_NONE)
    pan_by (self, right - self->drag_x, down - self->drag_y);
  else if (right != self->drag_x || down != self->drag_y)
    act_at (self, "view.drag-to", x + right, y + down);
  self->drag_x = right;
  self->drag_y = down;
}

static void
on_drag_end (CrucibleView *self, double right, double down, GtkGestureDrag *gesture)
{
  double x, y;

  self->pressed = FALSE;
  /* The gesture also ends when the page is taken apart. */
  if (!gtk_widget_activate_action (GTK_WIDGET (self), "view.end-drag", NULL))
    return;
  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (self->drag == CRUCIBLE_DRAG_NONE && hypot (right, down) < CLICK_RADIUS)
    act_at (self, "view.click", x, y);
  show_pointer (self, x + right, y + down);
}

/* A wheel zooms. Two fingers on a touchpad pan, or zoom with Ctrl. */
static gboolean
on_scroll (CrucibleView *self, double right, double down, GtkEventControllerScroll *scroll)
{
  gboolean wheel = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;
  GdkModifierType held =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));

  if (!wheel && !(held & GDK_CONTROL_MASK))
    pan_by (self, -right, -down);
  else if (down == 0)
    pan_by (self, -right * PIXELS_PER_NOTCH, 0);
  else
    zoom_at (self, pow (ZOOM_PER_NOTCH, -down / (wheel ? 1 : PIXELS_PER_NOTCH)), self->pointer_x,
             self->pointer_y);
  act_at (self, "view.hover", self->pointer_x, self->pointer_y);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (CrucibleView *self)
{
  self->pinch = 1;
}

static void
on_pinch (CrucibleView *self, double scale, GtkGesture *gesture)
{
  double x, y;

  if (scale > 0 && gtk_gesture_get_bounding_box_center (gesture, &x, &y))
    {
      zoom_at (self, scale / self->pinch, x, y);
      self->pinch = scale;
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  CrucibleView *self = CRUCIBLE_VIEW (area);
  const CrucibleStateDisplay *display = crucible_state_get_display (self->state);
  DrawCrucibleScene scene = crucible_drawing_get_scene (self->state);
  DrawCrucibleViewport viewport = self->camera.viewport;
  DrawTheme theme = solvent_theme_get ();

  viewport.density = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  draw_crucible_map (cr, &theme, &scene, &viewport);
  if (display->hovering)
    draw_crucible_map_cursor (cr, &viewport, display->hovered, FALSE);
  if (display->cursor_shown)
    draw_crucible_map_cursor (cr, &viewport, display->cursor,
                              gtk_widget_has_focus (GTK_WIDGET (self)));
}

static void
crucible_view_resize (GtkDrawingArea *area, int width, int height)
{
  crucible_camera_resize (&CRUCIBLE_VIEW (area)->camera, width, height);
}

static void
crucible_view_class_init (CrucibleViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_DRAWING_AREA_CLASS (klass)->resize = crucible_view_resize;
  gtk_widget_class_set_css_name (widget_class, "crucible-view");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class, SOLVENT_RESOURCES "/crucible/view.ui");
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_queue_draw);
  gtk_widget_class_bind_template_callback (widget_class, on_enter);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_pinch_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_pinch);
}

static void
crucible_view_init (CrucibleView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  solvent_theme_follow (GTK_WIDGET (self));
  SOLVENT_WATCH (self, on_changed);
}

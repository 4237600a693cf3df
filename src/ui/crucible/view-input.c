/* What the pointer, touches and keys do to the view. */
#include "ui/crucible/view-private.h"

#include <math.h>

#define GRAB_RADIUS 12.0
#define ZOOM_PER_NOTCH 1.25
#define PIXELS_PER_NOTCH 40.0
#define LONG_STRIDE 10
#define PAN_SHARE 0.2

/* The nearest cell of the map. Returns whether the place is on it. */
static gboolean
find_cell (CrucibleView *self, double x, double y, CruciblePoint *cell)
{
  const CrucibleMap *map = crucible_view_get_document (self)->map;
  CruciblePoint exact = { (int) floor ((x - self->viewport.x) / self->viewport.scale),
                          (int) floor ((y - self->viewport.y) / self->viewport.scale) };

  *cell =
      (CruciblePoint){ CLAMP (exact.x, 0, map->width - 1), CLAMP (exact.y, 0, map->height - 1) };
  return crucible_map_contains (map, exact);
}

static double
distance_to (CrucibleView *self, CruciblePoint cell, double x, double y)
{
  return hypot (self->viewport.x + (cell.x + 0.5) * self->viewport.scale - x,
                self->viewport.y + (cell.y + 0.5) * self->viewport.scale - y);
}

/* What a drag from that place would do. */
static CrucibleDrag
find_drag (CrucibleView *self, double x, double y)
{
  const CrucibleDocument *document = crucible_view_get_document (self);
  double to_start = distance_to (self, document->start, x, y);
  double to_goal = distance_to (self, document->goal, x, y);
  CruciblePoint cell;

  if (self->brush != CRUCIBLE_NO_BRUSH)
    return find_cell (self, x, y, &cell) ? CRUCIBLE_DRAG_PAINT : CRUCIBLE_DRAG_PAN;
  if (fmin (to_start, to_goal) > fmax (GRAB_RADIUS, self->viewport.scale / 2))
    return CRUCIBLE_DRAG_PAN;
  return to_start <= to_goal ? CRUCIBLE_DRAG_START : CRUCIBLE_DRAG_GOAL;
}

static void
show_drag (CrucibleView *self, CrucibleDrag drag)
{
  const char *name = NULL;

  if (drag == CRUCIBLE_DRAG_PAINT)
    name = "crosshair";
  else if (self->drag != CRUCIBLE_DRAG_NONE)
    name = "grabbing";
  else if (drag != CRUCIBLE_DRAG_PAN)
    name = "grab";
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), name);
}

static void
hover (CrucibleView *self, double x, double y)
{
  CruciblePoint before = self->hovered;
  gboolean was_hovering = self->hovering;

  self->pointer_x = x;
  self->pointer_y = y;
  self->hovering = find_cell (self, x, y, &self->hovered);
  if (self->hovering != was_hovering || !crucible_point_equal (self->hovered, before))
    crucible_view_emit_pointed (self);
}

static void
on_enter (CrucibleView *self, double x, double y)
{
  self->pointer_x = x;
  self->pointer_y = y;
}

static void
on_motion (CrucibleView *self, double x, double y)
{
  /* GTK also reports a pointer that lies still, which must not displace the keyboard's cursor. */
  if (crucible_view_get_document (self) == NULL || (x == self->pointer_x && y == self->pointer_y))
    return;
  hover (self, x, y);
  show_drag (self, self->drag != CRUCIBLE_DRAG_NONE ? self->drag : find_drag (self, x, y));
}

static void
on_leave (CrucibleView *self)
{

  self->hovering = FALSE;
  crucible_view_emit_pointed (self);
}

static void
put_end_at_cursor (CrucibleView *self, CrucibleDrag end)
{
  const CrucibleDocument *document = crucible_view_get_document (self);

  crucible_model_set_ends (self->model, end == CRUCIBLE_DRAG_START ? self->cursor : document->start,
                           end == CRUCIBLE_DRAG_GOAL ? self->cursor : document->goal);
}

static void
on_drag_begin (CrucibleView *self, double x, double y, GtkGestureSingle *gesture)
{
  if (crucible_view_get_document (self) == NULL)
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->drag_x = self->drag_y = 0;
  self->drag = gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_PRIMARY
                   ? find_drag (self, x, y)
                   : CRUCIBLE_DRAG_PAN;
  show_drag (self, self->drag);
  if (self->drag != CRUCIBLE_DRAG_PAINT)
    return;
  find_cell (self, x, y, &self->cursor);
  crucible_model_paint (self->model, self->cursor, self->cursor, self->brush);
}

static void
on_drag_update (CrucibleView *self, double right, double down, GtkGestureDrag *gesture)
{
  CruciblePoint before = self->cursor;
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (self->drag == CRUCIBLE_DRAG_PAN)
    crucible_view_pan (self, right - self->drag_x, down - self->drag_y);
  else if (self->drag != CRUCIBLE_DRAG_NONE && (right != self->drag_x || down != self->drag_y))
    {
      find_cell (self, x + right, y + down, &self->cursor);
      if (self->drag != CRUCIBLE_DRAG_PAINT)
        put_end_at_cursor (self, self->drag);
      else if (self->brush != CRUCIBLE_NO_BRUSH)
        crucible_model_paint (self->model, before, self->cursor, self->brush);
    }
  self->drag_x = right;
  self->drag_y = down;
}

static void
on_drag_end (CrucibleView *self, double right, double down, GtkGestureDrag *gesture)
{
  CruciblePoint cell;
  double x, y;

  if (self->drag == CRUCIBLE_DRAG_NONE)
    return;
  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  /* A click puts the cursor on a cell, and one beside the map puts it away. */
  if (self->drag == CRUCIBLE_DRAG_PAN && hypot (right, down) < 4)
    {
      self->cursor_used = find_cell (self, x, y, &cell);
      self->cursor = cell;
    }
  self->drag = CRUCIBLE_DRAG_NONE;
  show_drag (self, find_drag (self, x + right, y + down));
  crucible_model_commit (self->model);
  crucible_view_emit_pointed (self);
}

/* A wheel zooms. Two fingers on a touchpad pan, or zoom with Ctrl. */
static gboolean
on_scroll (CrucibleView *self, double right, double down, GtkEventControllerScroll *scroll)
{
  gboolean wheel = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;
  GdkModifierType held =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));

  if (crucible_view_get_document (self) == NULL)
    return GDK_EVENT_PROPAGATE;
  if (!wheel && !(held & GDK_CONTROL_MASK))
    crucible_view_pan (self, -right, -down);
  else if (down == 0)
    crucible_view_pan (self, -right * PIXELS_PER_NOTCH, 0);
  else
    crucible_view_zoom_at (self, pow (ZOOM_PER_NOTCH, -down / (wheel ? 1 : PIXELS_PER_NOTCH)),
                           self->pointer_x, self->pointer_y);
  hover (self, self->pointer_x, self->pointer_y);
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
      crucible_view_zoom_at (self, scale / self->pinch, x, y);
      self->pinch = scale;
    }
}

void
crucible_view_add_controllers (CrucibleView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *drag = gtk_gesture_drag_new (), *pinch = gtk_gesture_zoom_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_enter), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);

  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (pinch));
}

/* Keys. Each takes its argument as an integer. */

static void
put_cursor (CrucibleView *self, CruciblePoint cell)
{
  self->cursor = cell;
  self->cursor_used = TRUE;
  self->hovering = FALSE;
  crucible_view_reveal (self, cell);
  crucible_view_emit_pointed (self);
}

static void
move_cursor (CrucibleView *self, CrucibleDirection direction, int cells)
{
  int room = crucible_map_room (crucible_view_get_document (self)->map, self->cursor, direction);

  put_cursor (self, crucible_point_move (self->cursor, direction, MIN (cells, room)));
}

/* Other keys act on the cell that the status line names. */
static void
adopt_pointed (CrucibleView *self)
{
  put_cursor (self, self->hovering ? self->hovered : self->cursor);
}

static void
action_move (GtkWidget *widget, const char *name, GVariant *direction)
{
  move_cursor (CRUCIBLE_VIEW (widget), g_variant_get_int32 (direction),
               g_str_equal (name, "view.stride") ? LONG_STRIDE : 1);
}

static void
action_pan (GtkWidget *widget, const char *name, GVariant *direction)
{
  CrucibleView *self = CRUCIBLE_VIEW (widget);
  CruciblePoint way =
      crucible_point_move ((CruciblePoint){ 0 }, g_variant_get_int32 (direction), -1);

  crucible_view_pan (self, way.x * PAN_SHARE * self->viewport.width,
                     way.y * PAN_SHARE * self->viewport.height);
}

static void
action_go_to_end (GtkWidget *widget, const char *name, GVariant *end)
{
  const CrucibleDocument *document = crucible_view_get_document (CRUCIBLE_VIEW (widget));

  put_cursor (CRUCIBLE_VIEW (widget),
              g_variant_get_int32 (end) == CRUCIBLE_DRAG_START ? document->start : document->goal);
}

static void
action_put_end (GtkWidget *widget, const char *name, GVariant *end)
{
  CrucibleView *self = CRUCIBLE_VIEW (widget);

  adopt_pointed (self);
  put_end_at_cursor (self, g_variant_get_int32 (end));
  crucible_model_commit (self->model);
}

static void
action_paint (GtkWidget *widget, const char *name, GVariant *loss)
{
  CrucibleView *self = CRUCIBLE_VIEW (widget);

  adopt_pointed (self);
  crucible_model_paint (self->model, self->cursor, self->cursor, g_variant_get_int32 (loss));
  crucible_model_commit (self->model);
}

static void
bind_key (
    GtkWidgetClass *widget_class, guint key, GdkModifierType held, const char *action, int argument)
{
  gtk_widget_class_add_binding_action (widget_class, key, held, action, "i", argument);
}

void
crucible_view_add_bindings (GtkWidgetClass *widget_class)
{
  static const guint arrows[] = { GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_Up };

  gtk_widget_class_install_action (widget_class, "view.move", "i", action_move);
  gtk_widget_class_install_action (widget_class, "view.stride", "i", action_move);
  gtk_widget_class_install_action (widget_class, "view.pan", "i", action_pan);
  gtk_widget_class_install_action (widget_class, "view.go-to-end", "i", action_go_to_end);
  gtk_widget_class_install_action (widget_class, "view.put-end", "i", action_put_end);
  gtk_widget_class_install_action (widget_class, "view.paint", "i", action_paint);

  for (int direction = 0; direction < CRUCIBLE_DIRECTIONS; direction++)
    {
      bind_key (widget_class, arrows[direction], 0, "view.move", direction);
      bind_key (widget_class, arrows[direction], GDK_SHIFT_MASK, "view.stride", direction);
      bind_key (widget_class, arrows[direction], GDK_CONTROL_MASK, "view.pan", direction);
    }
  for (int loss = 0; loss <= CRUCIBLE_MAX_LOSS; loss++)
    {
      bind_key (widget_class, GDK_KEY_0 + loss, 0, "view.paint", loss);
      bind_key (widget_class, GDK_KEY_KP_0 + loss, 0, "view.paint", loss);
    }
  bind_key (widget_class, GDK_KEY_Home, 0, "view.go-to-end", CRUCIBLE_DRAG_START);
  bind_key (widget_class, GDK_KEY_End, 0, "view.go-to-end", CRUCIBLE_DRAG_GOAL);
  bind_key (widget_class, GDK_KEY_s, 0, "view.put-end", CRUCIBLE_DRAG_START);
  bind_key (widget_class, GDK_KEY_g, 0, "view.put-end", CRUCIBLE_DRAG_GOAL);
}

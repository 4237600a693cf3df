#include "ui/water/picture/picture-view.h"

#include "core/water/document/box.h"
#include "core/water/page/state.h"
#include "draw/water/overlay.h"
#include "ui/shell/page/watch.h"
#include "ui/water/common/style.h"
#include "ui/water/picture/viewport.h"
#include "ui/widgets/compat.h"
#include "ui/widgets/theme.h"

#include <math.h>

#define CLICK_SLACK 5 /* pixels that the pointer may stray in a click */
#define MARK_COLOUR 0xffffff
#define BUTTON_MARGIN 6
#define BUTTON_ZOOM 1.6
#define WHEEL_ZOOM 1.25
#define KEY_PAN 80

struct _WaterPictureView
{
  SolventLayout parent_instance;

  const WaterState *state;
  WaterViewport viewport;
  WaterSlot cursor;      /* as last brought into view */
  gboolean shows_cursor; /* once it has been used */
  GtkWidget *buttons, *dots, *zoom_in, *zoom_out;

  graphene_point_t pressed, pointer; /* in the widget */
  gboolean pressing, dragging;
  double pinched; /* the zoom when the pinch began */
};

G_DEFINE_FINAL_TYPE (WaterPictureView, water_picture_view, SOLVENT_TYPE_LAYOUT)

static const WaterSlot nowhere = { WATER_MAX_BOTTLES, WATER_MAX_LAYERS };

/* Whether the picture that is shown has the bottles marked on it. */
static gboolean
is_marked (const WaterScene *scene)
{
  return scene->correction->tool != WATER_TOOL_BOX && water_correction_lines_up (scene->document);
}

static void
redraw (WaterPictureView *self)
{
  WaterTool tool = water_state_get_scene (self->state)->correction->tool;

  solvent_compat_set_sensitive (self->zoom_in, self->viewport.zoom < WATER_VIEWPORT_MAX_ZOOM);
  solvent_compat_set_sensitive (self->zoom_out, self->viewport.zoom > 1);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), tool != WATER_TOOL_NONE ? "crosshair" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
update (WaterPictureView *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  WaterSlot cursor = scene->editor->cursor;
  gboolean used = cursor.bottle != self->cursor.bottle || cursor.layer != self->cursor.layer ||
                  (changes & WATER_CHANGED_LAYER_MENU);

  water_viewport_show (&self->viewport, water_scene_get_picture (scene));
  if (used && is_marked (scene) && !self->pressing)
    water_viewport_reveal (&self->viewport, water_correction_locate (scene->document, cursor));
  self->shows_cursor = (self->shows_cursor || used) && !(changes & SOLVENT_CHANGED_DOCUMENT);
  self->cursor = cursor;
  gtk_widget_set_visible (self->dots, is_marked (scene));
  redraw (self);
}

GdkRectangle
water_picture_view_locate (WaterPictureView *self, WaterSlot slot)
{
  const WaterDocument *document = water_state_get_scene (self->state)->document;
  WaterBox box = slot.layer < WATER_MAX_LAYERS ? water_correction_locate (document, slot)
                                               : document->picture.boxes[slot.bottle];

  box.width += box.width / 4; /* clear of the dots */
  return water_viewport_to_widget (&self->viewport, box);
}

static void
zoom_to (WaterPictureView *self, double zoom, double x, double y)
{
  water_viewport_zoom (&self->viewport, zoom, x, y);
  redraw (self);
}

/* The first step goes toward the bottles, where it is known where they are. */
void
water_picture_view_zoom (WaterPictureView *self, int steps)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  WaterViewport *viewport = &self->viewport;
  gboolean aims = viewport->zoom == 1 && is_marked (scene);
  WaterBox bottles = { 0 };

  zoom_to (self, steps == 0 ? 1 : viewport->zoom * pow (BUTTON_ZOOM, steps), viewport->width / 2.0,
           viewport->height / 2.0);
  for (guint i = 0; i < scene->shown.n_bottles; i++)
    bottles = water_box_unite (bottles, scene->document->picture.boxes[i]);
  if (aims)
    water_viewport_reveal (viewport, bottles);
}

void
water_picture_view_pan (WaterPictureView *self, GtkPositionType side)
{
  water_viewport_pan (&self->viewport, KEY_PAN * ((side == GTK_POS_LEFT) - (side == GTK_POS_RIGHT)),
                      KEY_PAN * ((side == GTK_POS_TOP) - (side == GTK_POS_BOTTOM)));
  redraw (self);
}

static void
water_picture_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  WaterPictureView *self = WATER_PICTURE_VIEW (widget);
  int across = solvent_layout_minimum_width (self->buttons);
  int down = solvent_layout_minimum_height (self->buttons, across);

  water_viewport_resize (&self->viewport, width, height);
  solvent_layout_place (self->buttons, width - across - BUTTON_MARGIN,
                        MAX (height - down - BUTTON_MARGIN, 0), across, down);
}

/* From where the pointer was pressed to where it is, in the picture. */
static WaterBox
get_dragged (WaterPictureView *self)
{
  int x0, y0, x1, y1;

  water_viewport_to_picture (&self->viewport, self->pressed.x, self->pressed.y, &x0, &y0);
  water_viewport_to_picture (&self->viewport, self->pointer.x, self->pointer.y, &x1, &y1);
  return (WaterBox){ MIN (x0, x1), MIN (y0, y1), ABS (x1 - x0), ABS (y1 - y0) };
}

static void
water_picture_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WaterPictureView *self = WATER_PICTURE_VIEW (widget);
  const WaterScene *scene = water_state_get_scene (self->state);
  WaterSlot cursor = scene->editor->cursor;
  DrawWaterStyle style = water_style_get (scene);
  double pixel = 1 / self->viewport.scale;
  cairo_t *cr;

  if (self->viewport.pixels == NULL)
    return;
  cr = water_viewport_snapshot (&self->viewport, snapshot);
  if (is_marked (scene))
    {
      draw_water_overlay_reading (cr, &style, scene, pixel);
      if (self->shows_cursor && scene->correction->tool == WATER_TOOL_NONE)
        draw_water_overlay_box (cr, water_correction_locate (scene->document, cursor), MARK_COLOUR,
                                pixel);
    }
  else if (self->dragging && scene->correction->tool == WATER_TOOL_BOX)
    draw_water_overlay_box (cr, get_dragged (self), MARK_COLOUR, pixel);
  cairo_destroy (cr);
  gtk_widget_snapshot_child (widget, self->buttons, snapshot);
}

static WaterSlot
find_slot (WaterPictureView *self, graphene_point_t point)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  int x, y;

  if (!is_marked (scene) || scene->correction->tool != WATER_TOOL_NONE)
    return nowhere;
  water_viewport_to_picture (&self->viewport, point.x, point.y, &x, &y);
  return water_correction_find_slot (scene->document, x, y);
}

static void
report (WaterPictureView *self, const char *action, WaterSlot slot)
{
  gtk_widget_activate_action (GTK_WIDGET (self), action, "(uu)", slot.bottle, slot.layer);
}

static void
on_press (WaterPictureView *self, double x, double y, GtkGestureSingle *gesture)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  WaterSlot slot;

  /* A press on one of the buttons comes here too. */
  self->pressing = gtk_widget_pick (widget, x, y, GTK_PICK_INSENSITIVE) == widget;
  self->dragging = FALSE;
  self->pressed = self->pointer = GRAPHENE_POINT_INIT (x, y);
  if (!self->pressing)
    return;
  gtk_widget_activate_action (widget, "page.focus", NULL);
  slot = find_slot (self, self->pressed);
  gtk_widget_activate_action (widget, "water.pointer-press", "(uubb)", slot.bottle, slot.layer,
                              gtk_gesture_single_get_current_button (gesture) ==
                                  GDK_BUTTON_SECONDARY,
                              (modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) != 0);
}

static void
on_drag (WaterPictureView *self, double dx, double dy)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  graphene_point_t before = self->pointer;

  self->dragging |= self->pressing && hypot (dx, dy) > CLICK_SLACK;
  if (!self->dragging)
    return;
  self->pointer = GRAPHENE_POINT_INIT (self->pressed.x + dx, self->pressed.y + dy);
  if (scene->editor->gesture == WATER_GESTURE_PAINT)
    report (self, "water.pointer-drag", find_slot (self, self->pointer));
  else if (scene->correction->tool != WATER_TOOL_BOX)
    water_viewport_pan (&self->viewport, self->pointer.x - before.x, self->pointer.y - before.y);
  redraw (self);
}

static void
on_release (WaterPictureView *self)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  gboolean clicked = self->pressing && !self->dragging;
  WaterSlot slot = clicked ? find_slot (self, self->pressed) : nowhere;
  WaterBox box = get_dragged (self);

  if (self->dragging && scene->correction->tool == WATER_TOOL_BOX)
    gtk_widget_activate_action (GTK_WIDGET (self), "water.drag-box", "(iiii)", box.x, box.y,
                                box.x + box.width, box.y + box.height);
  else if (clicked && slot.bottle == nowhere.bottle)
    gtk_widget_activate_action (GTK_WIDGET (self), "water.add-bottle-at", "(ii)", box.x, box.y);
  else
    report (self, "water.pointer-release", slot);
  self->pressing = self->dragging = FALSE;
  redraw (self);
}

static gboolean
on_drop (WaterPictureView *self, const GValue *colour, double x, double y)
{
  WaterSlot slot = find_slot (self, GRAPHENE_POINT_INIT (x, y));

  return slot.layer < WATER_MAX_LAYERS &&
         gtk_widget_activate_action (GTK_WIDGET (self), "water.paint", "(uuy)", slot.bottle,
                                     slot.layer, g_value_get_uchar (colour));
}

static void
on_motion (WaterPictureView *self, double x, double y)
{
  if (!self->pressing)
    self->pointer = GRAPHENE_POINT_INIT (x, y);
}

/* A wheel zooms, and two fingers on a touchpad move the picture. */
static gboolean
on_scroll (WaterPictureView *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  if (gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL)
    water_viewport_zoom (&self->viewport, self->viewport.zoom * pow (WHEEL_ZOOM, -dy),
                         self->pointer.x, self->pointer.y);
  else
    water_viewport_pan (&self->viewport, -dx, -dy);
  redraw (self);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (WaterPictureView *self)
{
  self->pinched = self->viewport.zoom;
  self->pressing = self->dragging = FALSE;
}

static void
on_pinch (WaterPictureView *self, double factor, GtkGesture *gesture)
{
  double x, y;

  if (gtk_gesture_get_bounding_box_center (gesture, &x, &y))
    zoom_to (self, self->pinched * factor, x, y);
}

static void
on_zoom (WaterPictureView *self, GtkWidget *button)
{
  water_picture_view_zoom (self, button == self->zoom_in ? 1 : -1);
}

static void
water_picture_view_dispose (GObject *object)
{
  water_viewport_show (&WATER_PICTURE_VIEW (object)->viewport, NULL);
  G_OBJECT_CLASS (water_picture_view_parent_class)->dispose (object);
}

static void
water_picture_view_class_init (WaterPictureViewClass *klass)
{
  GtkWidgetClass *class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = water_picture_view_dispose;
  class->size_allocate = water_picture_view_size_allocate;
  class->snapshot = water_picture_view_snapshot;
  gtk_widget_class_set_accessible_role (class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (class, SOLVENT_RESOURCES "/water/picture-view.ui");
  gtk_widget_class_bind_template_child (class, WaterPictureView, buttons);
  gtk_widget_class_bind_template_child (class, WaterPictureView, dots);
  gtk_widget_class_bind_template_child (class, WaterPictureView, zoom_in);
  gtk_widget_class_bind_template_child (class, WaterPictureView, zoom_out);
  gtk_widget_class_bind_template_callback (class, on_drag);
  gtk_widget_class_bind_template_callback (class, on_motion);
  gtk_widget_class_bind_template_callback (class, on_pinch);
  gtk_widget_class_bind_template_callback (class, on_pinch_begin);
  gtk_widget_class_bind_template_callback (class, on_press);
  gtk_widget_class_bind_template_callback (class, on_release);
  gtk_widget_class_bind_template_callback (class, on_scroll);
  gtk_widget_class_bind_template_callback (class, on_zoom);
}

static void
water_picture_view_init (WaterPictureView *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_UCHAR, GDK_ACTION_COPY);

  self->viewport = (WaterViewport){ .zoom = 1, .scale = 1 };
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  solvent_theme_follow (GTK_WIDGET (self));
  SOLVENT_WATCH (self, update);
}

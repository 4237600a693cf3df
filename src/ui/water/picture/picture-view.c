#include "ui/water/picture/picture-view.h"

#include "core/water/document/box.h"
#include "core/water/page/state.h"
#include "draw/water/overlay.h"
#include "ui/shell/page/watch.h"
#include "ui/water/board/layer-popover.h"
#include "ui/water/common/style.h"
#include "ui/water/picture/viewport.h"
#include "ui/widgets/theme.h"

#include <glib/gi18n.h>
#include <math.h>

#define CLICK_SLACK 5 /* pixels that the pointer may stray in a click */
#define MARK_COLOUR 0xffffff

typedef struct
{
  int x, y;
} Point; /* in the picture */

struct _WaterPictureView
{
  SolventLayout parent_instance;

  const WaterState *state;
  WaterViewport viewport;
  WaterLayerPopover *popover;
  GtkPopover *adder; /* offers a bottle where there is none */
  Point added;
  GtkWidget *again; /* in Follow, where the buttons below have no room for it */

  Point pressed, pointer;
  gboolean pressing, dragging, hovering;
};

G_DEFINE_FINAL_TYPE (WaterPictureView, water_picture_view, SOLVENT_TYPE_LAYOUT)

static void
update (WaterPictureView *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);

  water_viewport_follow (&self->viewport, scene);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   scene->correction->tool != WATER_TOOL_NONE ? "crosshair" : NULL);
  gtk_widget_set_visible (self->again, scene->document->mode == WATER_MODE_FOLLOW &&
                                           scene->correction->tool == WATER_TOOL_NONE);
  if (!water_scene_can_correct (scene) || (changes & SOLVENT_CHANGED_WORK))
    gtk_popover_popdown (self->adder);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
water_picture_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  WaterPictureView *self = WATER_PICTURE_VIEW (widget);
  const graphene_rect_t *frame = &self->viewport.frame;
  int side = solvent_layout_minimum_width (self->again);

  water_viewport_fit (&self->viewport, width, height);
  if (gtk_widget_get_visible (self->again))
    solvent_layout_place (
        self->again, MIN ((int) (frame->origin.x + frame->size.width) + 4, width - side),
        (int) frame->origin.y, side, solvent_layout_minimum_height (self->again, side));
  gtk_popover_present (GTK_POPOVER (self->popover));
  gtk_popover_present (self->adder);
}

static WaterBox
locate (const WaterDocument *document, WaterSlot slot)
{
  return water_picture_reading_locate_layer (document->picture.boxes[slot.bottle],
                                             document->level.bottles[slot.bottle].capacity,
                                             slot.layer);
}

/* What is being marked, or would be by a click. */
static void
draw_tool (WaterPictureView *self, cairo_t *cr, const WaterScene *scene, double pixel)
{
  const WaterCorrection *correction = scene->correction;
  Point from = self->pressed, to = self->pointer;
  WaterBox box = { 0 };

  if (correction->first.width > 0)
    draw_water_overlay_box (cr, correction->first, DRAW_WATER_DOUBT_COLOUR, pixel);
  if (self->dragging && correction->tool == WATER_TOOL_STRAIGHTEN)
    {
      cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, to.x, to.y);
      draw_water_overlay_stroke (cr, MARK_COLOUR, pixel);
    }
  else if (self->dragging)
    box = (WaterBox){ MIN (from.x, to.x), MIN (from.y, to.y), ABS (to.x - from.x),
                      ABS (to.y - from.y) };
  else if (self->hovering && correction->tool == WATER_TOOL_ROWS)
    box = water_correction_aim (correction, scene->document, to.x, to.y);
  if (box.width > 0)
    draw_water_overlay_box (cr, box, MARK_COLOUR, pixel);
}

static void
water_picture_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WaterPictureView *self = WATER_PICTURE_VIEW (widget);
  const WaterScene *scene = water_state_get_scene (self->state);
  const WaterDocument *document = scene->document;
  gboolean choosing = gtk_widget_get_visible (GTK_WIDGET (self->popover));
  gboolean typing =
      document->mode == WATER_MODE_EDIT && scene->open_question == WATER_OPEN_QUESTION_NONE;
  DrawWaterStyle style = water_style_get (scene);
  double pixel = 1 / self->viewport.scale;
  cairo_t *cr;

  if (self->viewport.texture == NULL)
    return;
  cr = water_viewport_snapshot (&self->viewport, snapshot);
  if (scene->correction->tool == WATER_TOOL_NONE ||
      (scene->correction->tool == WATER_TOOL_ROWS && document->picture.marks.n_rows > 0))
    draw_water_overlay_reading (cr, &style, scene, pixel);

  if (scene->correction->tool != WATER_TOOL_NONE)
    draw_tool (self, cr, scene, pixel);
  else if ((choosing || typing) && document->picture.boxes[scene->editor->cursor.bottle].width > 0)
    draw_water_overlay_box (cr, locate (document, scene->editor->cursor), MARK_COLOUR, pixel);
  else if (scene->marked != NULL)
    draw_water_overlay_move (cr, &style, document, *scene->marked, self->viewport.crop);
  cairo_destroy (cr);
  gtk_widget_snapshot_child (widget, self->again, snapshot);
}

/* A layer reaches to the side as far as its disc, and the end ones a little beyond the box. */
static gboolean
find_slot (const WaterDocument *document, Point point, WaterSlot *slot)
{
  for (guint i = 0; i < document->level.n_bottles; i++)
    {
      WaterBox box = document->picture.boxes[i];
      int capacity = document->level.bottles[i].capacity, slack = box.width / 3;

      if (water_box_contains (
              (WaterBox){ box.x, box.y - slack, box.width * 6 / 5, box.height + 2 * slack },
              point.x, point.y))
        {
          int layer = (box.y + box.height - point.y) * capacity / box.height;

          *slot = (WaterSlot){ i, CLAMP (layer, 0, capacity - 1) };
          return TRUE;
        }
    }
  return FALSE;
}

static void
choose (WaterPictureView *self, const WaterDocument *document, WaterSlot slot)
{
  WaterBox bottles = { 0 };

  for (guint i = 0; i < document->level.n_bottles; i++)
    bottles = water_box_unite (bottles, document->picture.boxes[i]);
  gtk_widget_activate_action (GTK_WIDGET (self), "water.point", "(uu)", slot.bottle, slot.layer);
  water_layer_popover_present (self->popover, water_viewport_to_widget (&self->viewport, bottles),
                               water_viewport_to_widget (&self->viewport, locate (document, slot)));
}

static void
click (WaterPictureView *self, Point point, GdkModifierType modifiers)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  GtkWidget *widget = GTK_WIDGET (self);
  WaterSlot slot;
  gboolean on_bottle = find_slot (scene->document, point, &slot);

  if (on_bottle && scene->editor->placing >= 0)
    gtk_widget_activate_action (widget, "water.aim-obstacle", "(uu)", slot.bottle, slot.layer);
  else if (on_bottle && (modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)))
    gtk_widget_activate_action (widget, "water.select", "u", slot.bottle);
  else if (on_bottle)
    choose (self, scene->document, slot);
  else if (scene->editor->placing < 0 && water_correction_lines_up (scene->document) &&
           water_box_contains (self->viewport.crop, point.x, point.y))
    {
      GdkRectangle place =
          water_viewport_to_widget (&self->viewport, (WaterBox){ point.x, point.y, 1, 1 });

      self->added = point;
      gtk_popover_set_pointing_to (self->adder, &place);
      gtk_popover_popup (self->adder);
    }
}

static void
on_add (WaterPictureView *self)
{
  gtk_popover_popdown (self->adder);
  gtk_widget_activate_action (GTK_WIDGET (self), "water.insert-bottle-at", "(ii)", self->added.x,
                              self->added.y);
}

static void
on_press (WaterPictureView *self, double x, double y)
{
  /* A press on the button, or in one of the popovers, comes here too. */
  self->pressing =
      gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT) == GTK_WIDGET (self) &&
      !gtk_widget_get_visible (GTK_WIDGET (self->popover)) &&
      !gtk_widget_get_visible (GTK_WIDGET (self->adder));
  self->dragging = FALSE;
  water_viewport_to_picture (&self->viewport, x, y, &self->pressed.x, &self->pressed.y);
  if (self->pressing)
    gtk_widget_activate_action (GTK_WIDGET (self), "page.focus", NULL);
}

static void
on_drag (WaterPictureView *self, double dx, double dy)
{
  self->dragging |= self->pressing && hypot (dx, dy) > CLICK_SLACK;
  self->pointer = (Point){ self->pressed.x + (int) (dx / self->viewport.scale),
                           self->pressed.y + (int) (dy / self->viewport.scale) };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_release (WaterPictureView *self, double dx, double dy, GtkEventController *gesture)
{
  Point from = self->pressed, to = self->dragging ? self->pointer : from;

  if (self->pressing && water_state_get_scene (self->state)->correction->tool != WATER_TOOL_NONE)
    gtk_widget_activate_action (GTK_WIDGET (self), "water.drag-tool", "(iiii)", from.x, from.y,
                                to.x, to.y);
  else if (self->pressing && !self->dragging && self->viewport.texture != NULL)
    click (self, from, gtk_event_controller_get_current_event_state (gesture));
  self->pressing = self->dragging = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_motion (WaterPictureView *self, double x, double y)
{
  self->hovering = TRUE;
  if (self->pressing || water_state_get_scene (self->state)->correction->tool != WATER_TOOL_ROWS)
    return;
  water_viewport_to_picture (&self->viewport, x, y, &self->pointer.x, &self->pointer.y);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_leave (WaterPictureView *self)
{
  self->hovering = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
water_picture_view_dispose (GObject *object)
{
  water_viewport_clear (&WATER_PICTURE_VIEW (object)->viewport);
  G_OBJECT_CLASS (water_picture_view_parent_class)->dispose (object);
}

static void
water_picture_view_class_init (WaterPictureViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = water_picture_view_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = water_picture_view_size_allocate;
  GTK_WIDGET_CLASS (klass)->snapshot = water_picture_view_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
water_picture_view_init (WaterPictureView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *add =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Add a Bottle Here"), "has-frame", FALSE, NULL);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  water_viewport_fit (&self->viewport, 1, 1);
  self->popover = g_object_new (WATER_TYPE_LAYER_POPOVER, NULL);
  self->adder = g_object_new (GTK_TYPE_POPOVER, "child", add, NULL);
  self->again = g_object_new (GTK_TYPE_BUTTON, "icon-name", "view-refresh-symbolic", "action-name",
                              "water.read-again", "tooltip-text", _ ("Read Again…"),
                              "focus-on-click", FALSE, "css-classes",
                              (const char *[]){ "image-button", "circular", "opaque", NULL }, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->again), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Read Again…"), -1);
  gtk_widget_set_parent (self->again, widget);
  gtk_widget_set_parent (GTK_WIDGET (self->popover), widget);
  gtk_widget_set_parent (GTK_WIDGET (self->adder), widget);
  g_signal_connect_swapped (self->popover, "notify::visible", G_CALLBACK (gtk_widget_queue_draw),
                            self);
  g_signal_connect_swapped (add, "clicked", G_CALLBACK (on_add), self);
  solvent_theme_follow (widget);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_press), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_release), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, motion);
  SOLVENT_WATCH (self, update);
}

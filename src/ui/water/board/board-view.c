#include "ui/water/board/board-view.h"

#include "core/water/page/state.h"
#include "draw/water/arrow.h"
#include "draw/water/confetti.h"
#include "draw/water/pour.h"
#include "ui/shell/page/watch.h"
#include "ui/water/board/bottle-view.h"
#include "ui/water/common/style.h"
#include "ui/widgets/theme.h"

#include <math.h>

#define LEAST_SIDE 120

struct _WaterBoardView
{
  SolventLayout parent_instance;

  const WaterState *state;
  /* A bottle that the level no longer has is hidden, never destroyed. The Bottles field commits as
   * it loses the focus, and that focus may be going to the very bottle that the new number removes.
   */
  GtkWidget *bottles[WATER_MAX_BOTTLES];
  guint n_bottles; /* that are shown */
  DrawWaterLayout layout;
  /* What the automatic rows were chosen for. */
  WaterRows fitted_rows;
  int fitted_width, fitted_height;
  guint fitted_bottles, fitted_capacity;
  guint report_source;

  AdwAnimation *animation;
};

G_DEFINE_FINAL_TYPE (WaterBoardView, water_board_view, SOLVENT_TYPE_LAYOUT)

static WaterMotion
get_motion (WaterBoardView *self)
{
  gboolean playing = adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING;

  return water_motion_at (water_state_get_scene (self->state),
                          playing ? adw_animation_get_value (self->animation) : WATER_MOTION_OVER);
}

static void
show_motion (WaterBoardView *self)
{
  WaterMotion motion = get_motion (self);

  for (guint i = 0; i < self->n_bottles; i++)
    water_bottle_view_set_motion (WATER_BOTTLE_VIEW (self->bottles[i]), &motion);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The state is already past the pour, so input never waits for this. */
static void
follow_motion (WaterBoardView *self, SolventChanges changes)
{
  guint length = water_motion_measure_milliseconds (water_state_get_scene (self->state));

  if (length == 0)
    adw_animation_reset (self->animation);
  else if (changes & WATER_CHANGED_MOTION)
    {
      g_object_set (self->animation, "duration", length, "value-to", (double) length, NULL);
      adw_animation_play (self->animation);
    }
  show_motion (self);
}

static void
update (WaterBoardView *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  GtkWidget *widget = GTK_WIDGET (self), *focus = gtk_widget_get_focus_child (widget);
  gboolean following = scene->document->mode == WATER_MODE_FOLLOW;
  gboolean focused = gtk_widget_is_focus (focus != NULL ? focus : widget);
  gboolean refocus = following != gtk_widget_get_focusable (widget);

  for (; self->n_bottles < scene->shown.n_bottles; self->n_bottles++)
    {
      GtkWidget **bottle = &self->bottles[self->n_bottles];

      if (*bottle == NULL)
        {
          *bottle = water_bottle_view_new (self->n_bottles);
          gtk_widget_set_parent (*bottle, widget);
        }
      gtk_widget_set_visible (*bottle, TRUE);
    }

  /* While following, the board takes the focus itself: a ring on a bottle would look like a move.
   */
  gtk_widget_set_focusable (widget, following);
  if (focused &&
      (refocus || (focus != NULL && focus != self->bottles[scene->editor->cursor.bottle])))
    gtk_widget_grab_focus (widget);
  while (self->n_bottles > scene->shown.n_bottles)
    gtk_widget_set_visible (self->bottles[--self->n_bottles], FALSE);

  for (guint i = 0; i < self->n_bottles; i++)
    water_bottle_view_update (WATER_BOTTLE_VIEW (self->bottles[i]));
  follow_motion (self, changes);
  gtk_widget_queue_allocate (widget);
}

static gboolean
water_board_view_grab_focus (GtkWidget *widget)
{
  WaterBoardView *self = WATER_BOARD_VIEW (widget);
  const WaterSlot *cursor = &water_state_get_scene (self->state)->editor->cursor;

  if (gtk_widget_get_focusable (widget))
    return GTK_WIDGET_CLASS (water_board_view_parent_class)->grab_focus (widget);
  if (self->n_bottles == 0)
    return FALSE;

  /* A field must give up its value first, since that may move the cursor. */
  if (gtk_widget_get_root (widget) != NULL &&
      GTK_IS_EDITABLE (gtk_root_get_focus (gtk_widget_get_root (widget))))
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  /* The board may not yet have heard of the bottle that the cursor is on. */
  return gtk_widget_grab_focus (self->bottles[MIN (cursor->bottle, self->n_bottles - 1)]);
}

/* The board is one stop for Tab. The arrow keys move within it. */
static gboolean
water_board_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return !gtk_widget_is_focus (widget) && gtk_widget_get_focus_child (widget) == NULL &&
         gtk_widget_grab_focus (widget);
}

/* While following, the plain arrow keys take steps. With Shift they go from bottle to bottle, to
 * hear one read out or to pick it up. */
static gboolean
on_visit (GtkWidget *widget, GVariant *places, gpointer data)
{
  WaterBoardView *self = WATER_BOARD_VIEW (widget);
  guint bottle = water_state_get_scene (self->state)->editor->cursor.bottle;

  if (!gtk_widget_is_focus (widget))
    bottle = (bottle + self->n_bottles + g_variant_get_int32 (places)) % self->n_bottles;
  return gtk_widget_get_focusable (widget) && gtk_widget_grab_focus (self->bottles[bottle]);
}

GtkWidget *
water_board_view_get_bottle (WaterBoardView *self, guint index)
{
  return self->bottles[index];
}

/* Runs when idle, since no widget may be redrawn during the allocation in which the rows are
 * chosen. */
static gboolean
report_rows (gpointer data)
{
  WaterBoardView *self = data;

  self->report_source = 0;
  gtk_widget_activate_action (data, "water.fit-rows", "@ay",
                              g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE,
                                                         self->fitted_rows.lengths,
                                                         self->fitted_rows.count, 1));
  return G_SOURCE_REMOVE;
}

/* A button that comes or goes changes the height a little, and must not reshuffle the rows. */
static void
lay_out (WaterBoardView *self, const DrawWaterStyle *style, int width, int height)
{
  const WaterLevel *level = &water_state_get_scene (self->state)->shown;
  const WaterRows *rows = &water_state_get_scene (self->state)->document->rows;
  guint capacity = water_level_usual_capacity (level);

  if (width != self->fitted_width || ABS (height - self->fitted_height) > height / 3 ||
      level->n_bottles != self->fitted_bottles || capacity != self->fitted_capacity)
    {
      draw_water_layout (&self->layout, style, level, &(WaterRows){ 0 }, width, height);
      self->fitted_rows = self->layout.rows;
      self->fitted_width = width;
      self->fitted_height = height;
      self->fitted_bottles = level->n_bottles;
      self->fitted_capacity = capacity;
      if (self->report_source == 0)
        self->report_source = g_idle_add_full (G_PRIORITY_HIGH, report_rows, self, NULL);
    }
  draw_water_layout (&self->layout, style, level, rows->count > 0 ? rows : &self->fitted_rows,
                     width, height);
}

static void
water_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  WaterBoardView *self = WATER_BOARD_VIEW (widget);
  const WaterScene *scene = water_state_get_scene (self->state);
  DrawWaterLayout *layout = &self->layout;
  DrawWaterStyle style;

  if (self->n_bottles == 0)
    return;

  style = water_style_get (scene);
  lay_out (self, &style, width, height);

  /* Not mirrored for right-to-left languages, since the phone's board is not. */
  for (guint i = 0; i < self->n_bottles; i++)
    {
      double cell_height = draw_water_cell_height (&style, scene->shown.bottles[i].capacity);

      solvent_layout_minimum_height (self->bottles[i], 0);
      /* A centred row starts on a half pixel, where lround() would part neighbours under ice. */
      gtk_widget_size_allocate (
          self->bottles[i],
          &(GtkAllocation){ (int) floor (layout->cells[i].x * layout->unit + 0.25),
                            (int) lround (layout->cells[i].y * layout->unit),
                            (int) lround (DRAW_WATER_CELL_WIDTH * layout->unit),
                            (int) lround (cell_height * layout->unit) },
          -1);
    }
}

static void
water_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WaterBoardView *self = WATER_BOARD_VIEW (widget);
  const WaterScene *scene = water_state_get_scene (self->state);
  gboolean points = scene->marked != NULL &&
                    (scene->player->held < 0 || scene->player->held == scene->marked->from);
  WaterMotion motion = get_motion (self);
  DrawWaterStyle style = water_style_get (scene);
  double unit = self->layout.unit;
  cairo_t *cr;

  for (guint i = 0; i < self->n_bottles; i++)
    gtk_widget_snapshot_child (widget, self->bottles[i], snapshot);
  if (self->n_bottles == 0 || (motion.pour == 1 && motion.cheer == 1 && !points))
    return;

  /* A bottle that pours into the first row reaches a little above the board. */
  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, -unit, gtk_widget_get_width (widget),
                                                       gtk_widget_get_height (widget) + unit));
  cairo_scale (cr, unit, unit);
  if (motion.pour < 1)
    draw_water_pour (cr, &style, &self->layout, &motion.covers, scene->player->motion, motion.pour);
  else if (motion.cheer > 0 && motion.cheer < 1)
    draw_water_confetti (cr, &style, &self->layout, motion.cheer);
  else if (points && motion.covers.lifting == 0)
    draw_water_arrow (cr, &style.theme, draw_water_arrow_find (&self->layout, *scene->marked),
                      water_scene_get_pour (scene, &scene->shown, scene->n_made).amount);
  cairo_destroy (cr);
}

GdkRectangle
water_board_view_locate (WaterBoardView *self, WaterSlot slot)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  DrawWaterStyle style = water_style_get (scene);
  DrawWaterPoint cell = self->layout.cells[slot.bottle];
  guint capacity = scene->shown.bottles[slot.bottle].capacity;
  double unit = self->layout.unit, top = 0, foot = draw_water_cell_height (&style, capacity);

  if (slot.layer < capacity)
    {
      top = DRAW_WATER_CELL_ABOVE + draw_water_bottle_surface (&style, capacity, slot.layer + 1);
      foot = DRAW_WATER_CELL_ABOVE + draw_water_bottle_surface (&style, capacity, slot.layer);
    }
  return (GdkRectangle){ (int) (cell.x * unit), (int) ((cell.y + top) * unit),
                         (int) (DRAW_WATER_CELL_WIDTH * unit), (int) ((foot - top) * unit) };
}

/* As in state-pointer.h. */
static WaterSlot
find_slot (WaterBoardView *self, double x, double y)
{
  for (guint i = 0; i < self->n_bottles; i++)
    {
      graphene_rect_t box;

      if (gtk_widget_compute_bounds (self->bottles[i], GTK_WIDGET (self), &box) &&
          graphene_rect_contains_point (&box, &GRAPHENE_POINT_INIT (x, y)))
        {
          WaterSlot slot = { i, water_bottle_view_find_layer (WATER_BOTTLE_VIEW (self->bottles[i]),
                                                              y - box.origin.y) };

          return water_scene_has_slot (water_state_get_scene (self->state), slot)
                     ? slot
                     : (WaterSlot){ i, WATER_MAX_LAYERS };
        }
    }
  return (WaterSlot){ WATER_MAX_BOTTLES, WATER_MAX_LAYERS };
}

static void
on_press (WaterBoardView *self, double x, double y, GtkGestureSingle *gesture)
{
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  WaterSlot slot;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  slot = find_slot (self, x, y);
  gtk_widget_activate_action (
      GTK_WIDGET (self), "water.pointer-press", "(uubb)", slot.bottle, slot.layer,
      gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY,
      (modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) != 0);
}

static void
report_drag (
    WaterBoardView *self, const char *action, GtkGestureDrag *gesture, double dx, double dy)
{
  WaterSlot slot = { WATER_MAX_BOTTLES, WATER_MAX_LAYERS };
  double x, y;

  if (gtk_gesture_drag_get_start_point (gesture, &x, &y))
    slot = find_slot (self, x + dx, y + dy);
  gtk_widget_activate_action (GTK_WIDGET (self), action, "(uu)", slot.bottle, slot.layer);
}

static void
on_drag (WaterBoardView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  report_drag (self, "water.pointer-drag", gesture, dx, dy);
}

static void
on_release (WaterBoardView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  report_drag (self, "water.pointer-release", gesture, dx, dy);
}

static void
on_frame (double value, gpointer board)
{
  show_motion (board);
}

static void
water_board_view_dispose (GObject *object)
{
  WaterBoardView *self = WATER_BOARD_VIEW (object);

  self->n_bottles = 0;
  g_clear_handle_id (&self->report_source, g_source_remove);
  if (self->animation != NULL)
    adw_animation_reset (self->animation);
  g_clear_object (&self->animation);
  G_OBJECT_CLASS (water_board_view_parent_class)->dispose (object);
}

static void
water_board_view_class_init (WaterBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = water_board_view_dispose;
  widget_class->focus = water_board_view_focus;
  widget_class->grab_focus = water_board_view_grab_focus;
  widget_class->size_allocate = water_board_view_size_allocate;
  widget_class->snapshot = water_board_view_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, GDK_SHIFT_MASK, on_visit, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, GDK_SHIFT_MASK, on_visit, "i", 1);
}

static void
water_board_view_init (WaterBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();

  gtk_widget_set_size_request (widget, LEAST_SIDE, LEAST_SIDE);
  solvent_theme_follow (widget);

  self->animation = adw_timed_animation_new (
      widget, 0, 0, 0, adw_callback_animation_target_new (on_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  g_signal_connect_swapped (self->animation, "done", G_CALLBACK (show_motion), self);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_press), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_release), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  SOLVENT_WATCH (self, update);
}

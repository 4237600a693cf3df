#include "ui/water/board-view.h"

#include "core/water/edit.h"
#include "draw/water/pour.h"
#include "ui/water/bottle-view.h"
#include "ui/water/palette-view.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/theme.h"

#include <math.h>

#define LEAST_SIDE 120
#define POUR_MILLISECONDS 800
#define HOP_MILLISECONDS 420

struct _SolventWaterBoard
{
  GtkWidget parent_instance;

  SolventWaterModel *model;
  GtkWidget *bottles[WATER_MAX_BOTTLES];
  guint n_bottles;
  GtkWidget *chooser; /* the popover that corrects the layer at the cursor */
  DrawWaterLayout layout;
  /* What the automatic rows were chosen for. */
  WaterRows fitted_rows;
  int fitted_width, fitted_height;
  guint fitted_bottles, fitted_capacity;

  AdwAnimation *animation;
  WaterPour pour; /* the last one animated, and the position that it was made in */
  WaterLevel before_pour;

  /* The press in progress. */
  gboolean painting;
  gboolean painted;
  gboolean correcting;
};

G_DEFINE_FINAL_TYPE (SolventWaterBoard, solvent_water_board, GTK_TYPE_WIDGET)

static gboolean
is_pouring (SolventWaterBoard *self)
{
  return adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING &&
         self->model->motion.amount > 0;
}

static void
update_bottles (SolventWaterBoard *self)
{
  for (guint i = 0; i < self->n_bottles; i++)
    solvent_water_bottle_update (SOLVENT_WATER_BOTTLE (self->bottles[i]),
                                 is_pouring (self) &&
                                     (i == self->pour.move.from || i == self->pour.move.to));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The model is already past the pour, so input never waits for this. */
static void
follow_motion (SolventWaterBoard *self)
{
  const SolventWaterModel *model = self->model;

  if (memcmp (&self->pour, &model->motion, sizeof (WaterPour)) == 0 &&
      memcmp (&self->before_pour, &model->before_motion, sizeof (WaterLevel)) == 0)
    return;

  self->pour = model->motion;
  self->before_pour = model->before_motion;
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation),
                                    model->shown.rule == WATER_RULE_BALL ? HOP_MILLISECONDS
                                                                         : POUR_MILLISECONDS);
  if (self->pour.amount > 0)
    adw_animation_play (self->animation);
  else
    adw_animation_reset (self->animation);
}

static void
update (SolventWaterBoard *self)
{
  SolventWaterModel *model = self->model;
  GtkWidget *widget = GTK_WIDGET (self), *focus = gtk_widget_get_focus_child (widget);
  gboolean following = model->document->mode == WATER_MODE_FOLLOW;
  gboolean focused = gtk_widget_is_focus (focus != NULL ? focus : widget);
  gboolean refocus = following != gtk_widget_get_focusable (widget);

  for (; self->n_bottles < model->shown.n_bottles; self->n_bottles++)
    {
      self->bottles[self->n_bottles] = solvent_water_bottle_new (model, self->n_bottles);
      gtk_widget_insert_before (self->bottles[self->n_bottles], widget, self->chooser);
    }

  /* While following, the board takes the focus itself: a ring on a bottle would look like a move.
   */
  gtk_widget_set_focusable (widget, following);
  if (focused && (refocus || (focus != NULL && focus != self->bottles[model->cursor.bottle])))
    gtk_widget_grab_focus (widget);
  while (self->n_bottles > model->shown.n_bottles)
    gtk_widget_unparent (self->bottles[--self->n_bottles]);

  follow_motion (self);
  update_bottles (self);
  gtk_widget_queue_allocate (widget);
}

static gboolean
solvent_water_board_grab_focus (GtkWidget *widget)
{
  SolventWaterBoard *self = SOLVENT_WATER_BOARD (widget);

  if (gtk_widget_get_focusable (widget))
    return GTK_WIDGET_CLASS (solvent_water_board_parent_class)->grab_focus (widget);
  return self->n_bottles > 0 && gtk_widget_grab_focus (self->bottles[self->model->cursor.bottle]);
}

/* A button that comes or goes changes the height a little, and must not reshuffle the rows. */
static void
lay_out (SolventWaterBoard *self, const DrawWaterStyle *style, int width, int height)
{
  const WaterLevel *level = &self->model->shown;
  const WaterRows *rows = &self->model->document->rows;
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
    }
  draw_water_layout (&self->layout, style, level, rows->count > 0 ? rows : &self->fitted_rows,
                     width, height);
}

static void
solvent_water_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SolventWaterBoard *self = SOLVENT_WATER_BOARD (widget);
  SolventWaterModel *model = self->model;
  DrawWaterLayout *layout = &self->layout;
  DrawWaterStyle style;

  if (self->n_bottles == 0)
    return;

  style = water_model_get_style (model);
  lay_out (self, &style, width, height);
  model->shown_rows = layout->rows;

  /* Not mirrored for right-to-left languages, since the phone's board is not. */
  for (guint i = 0; i < self->n_bottles; i++)
    {
      double cell_height = draw_water_cell_height (&style, model->shown.bottles[i].capacity);

      solvent_minimum_height (self->bottles[i], 0);
      gtk_widget_size_allocate (
          self->bottles[i],
          &(GtkAllocation){ (int) lround (layout->cells[i].x * layout->unit),
                            (int) lround (layout->cells[i].y * layout->unit),
                            (int) lround (DRAW_WATER_CELL_WIDTH * layout->unit),
                            (int) lround (cell_height * layout->unit) },
          -1);
    }
  gtk_popover_present (GTK_POPOVER (self->chooser));
}

static void
solvent_water_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SolventWaterBoard *self = SOLVENT_WATER_BOARD (widget);
  const SolventWaterModel *model = self->model;
  double unit = self->layout.unit;
  DrawWaterStyle style;
  cairo_t *cr;

  for (guint i = 0; i < self->n_bottles; i++)
    gtk_widget_snapshot_child (widget, self->bottles[i], snapshot);
  if (!is_pouring (self) &&
      (model->marked == NULL || (model->held >= 0 && model->held != model->marked->from)))
    return;

  /* A bottle that pours into the first row reaches a little above the board. */
  style = water_model_get_style (self->model);
  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, -unit, gtk_widget_get_width (widget),
                                                       gtk_widget_get_height (widget) + unit));
  cairo_scale (cr, unit, unit);
  if (is_pouring (self))
    draw_water_pour (cr, &style, &self->layout, &self->before_pour, self->pour,
                     adw_animation_get_value (self->animation));
  else
    draw_water_arrow (cr, &style, &self->layout, *model->marked);
  cairo_destroy (cr);
}

/* FALSE away from every bottle. Above or below one, @slot's layer is WATER_MAX_LAYERS. */
static gboolean
find_slot (SolventWaterBoard *self, double x, double y, WaterSlot *slot)
{
  for (guint i = 0; i < self->n_bottles; i++)
    {
      graphene_rect_t box;

      if (gtk_widget_compute_bounds (self->bottles[i], GTK_WIDGET (self), &box) &&
          graphene_rect_contains_point (&box, &GRAPHENE_POINT_INIT (x, y)))
        {
          guint layer = solvent_water_bottle_find_layer (SOLVENT_WATER_BOTTLE (self->bottles[i]),
                                                         y - box.origin.y);

          *slot =
              (WaterSlot){ i, layer < self->model->shown.bottles[i].capacity ? layer
                                                                             : WATER_MAX_LAYERS };
          return TRUE;
        }
    }
  return FALSE;
}

static void
paint (SolventWaterBoard *self, WaterSlot slot)
{
  SolventWaterModel *model = self->model;

  if (model->shown.bottles[slot.bottle].layers[slot.layer] != model->brush)
    {
      water_edit_set_layer (model->document, slot.bottle, slot.layer, model->brush);
      self->painted = TRUE;
    }
  water_model_set_cursor (model, slot);
}

static void
on_press (SolventWaterBoard *self, double x, double y, GtkGestureSingle *gesture)
{
  SolventWaterModel *model = self->model;
  const WaterDocument *document = model->document;
  gboolean editing = document->mode == WATER_MODE_EDIT;
  WaterSlot slot;

  self->painting = self->painted = self->correcting = FALSE;
  if (gtk_widget_get_visible (self->chooser))
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!find_slot (self, x, y, &slot))
    return;

  if (document->mode == WATER_MODE_PLAY)
    {
      water_model_pick (model, slot.bottle);
      return;
    }

  self->correcting = slot.layer < WATER_MAX_LAYERS && water_model_shows_start (model) &&
                     ((document->doubtful[slot.bottle] >> slot.layer & 1) ||
                      (document->picture != NULL && !editing) ||
                      gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY);
  self->painting = editing && !self->correcting && slot.layer < WATER_MAX_LAYERS;
  if (self->painting)
    paint (self, slot);
  else
    water_model_set_cursor (model, (WaterSlot){ slot.bottle, slot.layer % WATER_MAX_LAYERS });
}

static gboolean
find_dragged_slot (
    SolventWaterBoard *self, GtkGestureDrag *gesture, double dx, double dy, WaterSlot *slot)
{
  double x, y;

  return gtk_gesture_drag_get_start_point (gesture, &x, &y) &&
         find_slot (self, x + dx, y + dy, slot);
}

static void
on_drag (SolventWaterBoard *self, double dx, double dy, GtkGestureDrag *gesture)
{
  WaterSlot slot, cursor = self->model->cursor;

  if (!self->painting || !find_dragged_slot (self, gesture, dx, dy, &slot) ||
      slot.layer == WATER_MAX_LAYERS)
    return;

  /* A quick hand skips layers between two events. */
  while (cursor.bottle != slot.bottle || cursor.layer != slot.layer)
    {
      cursor.layer += cursor.layer < slot.layer ? 1 : -1;
      if (cursor.bottle != slot.bottle)
        cursor = slot;
      paint (self, cursor);
    }
}

static void
on_release (SolventWaterBoard *self, double dx, double dy, GtkGestureDrag *gesture)
{
  SolventWaterModel *model = self->model;
  WaterSlot slot;
  double x, y;

  if (self->painted)
    water_model_commit (model);
  else if (self->correcting && gtk_gesture_drag_get_start_point (gesture, &x, &y))
    {
      gtk_popover_set_pointing_to (GTK_POPOVER (self->chooser),
                                   &(GdkRectangle){ (int) x, (int) y, 1, 1 });
      gtk_popover_popup (GTK_POPOVER (self->chooser));
    }
  else if (model->held >= 0 && find_dragged_slot (self, gesture, dx, dy, &slot) &&
           (int) slot.bottle != model->held)
    water_model_pick (model, slot.bottle);
  self->painting = self->painted = self->correcting = FALSE;
}

static void
on_correction (SolventWaterBoard *self, guint colour)
{
  gtk_popover_popdown (GTK_POPOVER (self->chooser));
  water_model_paint (self->model, self->model->cursor, colour);
}

void
solvent_water_board_bind (SolventWaterBoard *self, SolventWaterModel *model)
{
  SolventWaterPalette *palette = g_object_new (SOLVENT_TYPE_WATER_PALETTE, NULL);

  self->model = model;
  water_model_watch (model, G_CALLBACK (update), self);
  solvent_water_palette_bind (palette, model, TRUE);
  g_signal_connect_swapped (palette, "chosen", G_CALLBACK (on_correction), self);
  gtk_popover_set_child (GTK_POPOVER (self->chooser), GTK_WIDGET (palette));
}

static void
on_frame (double value, gpointer board)
{
  gtk_widget_queue_draw (board);
}

static void
solvent_water_board_dispose (GObject *object)
{
  SolventWaterBoard *self = SOLVENT_WATER_BOARD (object);

  self->n_bottles = 0;
  if (self->animation != NULL)
    adw_animation_reset (self->animation);
  g_clear_object (&self->animation);
  solvent_unparent_children (GTK_WIDGET (self));
  G_OBJECT_CLASS (solvent_water_board_parent_class)->dispose (object);
}

static void
solvent_water_board_class_init (SolventWaterBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = solvent_water_board_dispose;
  widget_class->grab_focus = solvent_water_board_grab_focus;
  widget_class->size_allocate = solvent_water_board_size_allocate;
  widget_class->snapshot = solvent_water_board_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
solvent_water_board_init (SolventWaterBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->chooser = gtk_popover_new ();
  gtk_widget_set_parent (self->chooser, widget);
  gtk_widget_set_size_request (widget, LEAST_SIDE, LEAST_SIDE);
  solvent_theme_follow (widget);

  self->animation = adw_timed_animation_new (
      widget, 0, 1, POUR_MILLISECONDS, adw_callback_animation_target_new (on_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  g_signal_connect_swapped (self->animation, "done", G_CALLBACK (update_bottles), self);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_press), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_release), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
}

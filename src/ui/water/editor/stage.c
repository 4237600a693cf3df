#include "ui/water/editor/stage.h"

#include "core/water/page/state.h"
#include "ui/shell/page/watch.h"
#include "ui/water/board/board-view.h"
#include "ui/water/editor/bottle-popover.h"
#include "ui/water/editor/layer-popover.h"
#include "ui/water/picture/picture-view.h"

#define SPACING 6
#define LEAST_WIDTH_BESIDE 660 /* for a popover to fit on one side of any bottle */

struct _WaterStage
{
  SolventLayout parent_instance;

  const WaterState *state;
  GtkPopover *layer_popover, *bottle_popover;
};

G_DEFINE_FINAL_TYPE (WaterStage, water_stage, SOLVENT_TYPE_LAYOUT)

static GtkWidget *
get_picture (GtkWidget *stage)
{
  return gtk_widget_get_last_child (stage);
}

static GtkWidget *
get_board (GtkWidget *stage)
{
  return gtk_widget_get_prev_sibling (get_picture (stage));
}

/* Beside the cursor's bottle or, in a narrow window, under the part that was asked about. */
static void
open_popover (WaterStage *self, GtkPopover *popover, WaterSlot slot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean on_picture =
      water_scene_get_view (water_state_get_scene (self->state)) == WATER_SCENE_VIEW_PICTURE;
  GtkWidget *view = on_picture ? get_picture (widget) : get_board (widget);
  GdkRectangle place = on_picture ? water_picture_view_locate (WATER_PICTURE_VIEW (view), slot)
                                  : water_board_view_locate (WATER_BOARD_VIEW (view), slot);
  int width = gtk_widget_get_width (widget);

  place.x += width - gtk_widget_get_width (view);
  gtk_popover_set_position (popover, width < LEAST_WIDTH_BESIDE          ? GTK_POS_BOTTOM
                                     : 2 * place.x + place.width > width ? GTK_POS_LEFT
                                                                         : GTK_POS_RIGHT);
  gtk_popover_set_pointing_to (popover, &place);
  gtk_popover_popup (popover);
}

static void
update (WaterStage *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  WaterSceneView view = water_scene_get_view (scene);
  GtkWidget *board = get_board (GTK_WIDGET (self));

  gtk_widget_set_opacity (board, view != WATER_SCENE_VIEW_PICTURE);
  gtk_widget_set_can_target (board, view != WATER_SCENE_VIEW_PICTURE);
  gtk_widget_set_visible (get_picture (GTK_WIDGET (self)), view != WATER_SCENE_VIEW_BOARD);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  if (changes & WATER_CHANGED_LAYER_MENU)
    open_popover (self, self->layer_popover, scene->editor->cursor);
  else if (changes & WATER_CHANGED_BOTTLE_MENU)
    open_popover (self, self->bottle_popover,
                  (WaterSlot){ scene->editor->cursor.bottle, WATER_MAX_LAYERS });
}

/* Room for two side by side is asked for at all times, so that nothing shifts. */
static int
get_minimum (GtkWidget *widget, GtkOrientation orientation)
{
  int side = solvent_layout_minimum_width (get_board (widget));

  return orientation == GTK_ORIENTATION_HORIZONTAL ? 2 * side + SPACING : side;
}

static void
water_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  WaterStage *self = WATER_STAGE (widget);
  const WaterScene *scene = water_state_get_scene (self->state);
  GtkWidget *board = get_board (widget), *picture = get_picture (widget);
  int share = water_scene_get_view (scene) == WATER_SCENE_VIEW_BOTH ? (width - SPACING) / 2 : width;

  solvent_layout_place (board, width - share, 0, share, height);
  if (gtk_widget_get_visible (picture))
    solvent_layout_place (picture, 0, 0, share, height);
  gtk_popover_present (self->layer_popover);
  gtk_popover_present (self->bottle_popover);
}

static void
water_stage_class_init (WaterStageClass *klass)
{
  SOLVENT_LAYOUT_CLASS (klass)->get_minimum = get_minimum;
  GTK_WIDGET_CLASS (klass)->size_allocate = water_stage_size_allocate;
}

static void
on_closed (GtkWidget *stage)
{
  gtk_widget_activate_action (stage, "page.focus", NULL);
}

static GtkPopover *
add_popover (WaterStage *self, GType type)
{
  GtkPopover *popover = g_object_new (type, NULL);

  gtk_widget_set_parent (GTK_WIDGET (popover), GTK_WIDGET (self));
  g_signal_connect_swapped (popover, "closed", G_CALLBACK (on_closed), self);
  return popover;
}

static void
water_stage_init (WaterStage *self)
{
  self->layer_popover = add_popover (self, WATER_TYPE_LAYER_POPOVER);
  self->bottle_popover = add_popover (self, WATER_TYPE_BOTTLE_POPOVER);
  SOLVENT_WATCH (self, update);
}

#include "ui/water/board/stage.h"

#include "core/water/page/state.h"
#include "ui/shell/page/watch.h"

#define SPACING 6

struct _WaterStage
{
  SolventLayout parent_instance;

  const WaterState *state;
};

G_DEFINE_FINAL_TYPE (WaterStage, water_stage, SOLVENT_TYPE_LAYOUT)

static void
update (WaterStage *self, SolventChanges changes)
{
  WaterSceneView view = water_scene_get_view (water_state_get_scene (self->state));
  GtkWidget *board = gtk_widget_get_first_child (GTK_WIDGET (self));

  gtk_widget_set_opacity (board, view != WATER_SCENE_VIEW_PICTURE);
  gtk_widget_set_can_target (board, view != WATER_SCENE_VIEW_PICTURE);
  gtk_widget_set_visible (gtk_widget_get_next_sibling (board), view != WATER_SCENE_VIEW_BOARD);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* Room for two side by side is asked for at all times, so that nothing shifts. */
static int
get_minimum (GtkWidget *widget, GtkOrientation orientation)
{
  int side = solvent_layout_minimum_width (gtk_widget_get_first_child (widget));

  return orientation == GTK_ORIENTATION_HORIZONTAL ? 2 * side + SPACING : side;
}

static void
water_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const WaterScene *scene = water_state_get_scene (WATER_STAGE (widget)->state);
  GtkWidget *board = gtk_widget_get_first_child (widget);
  GtkWidget *picture = gtk_widget_get_next_sibling (board);
  int share = water_scene_get_view (scene) == WATER_SCENE_VIEW_BOTH ? (width - SPACING) / 2 : width;

  solvent_layout_place (board, width - share, 0, share, height);
  if (gtk_widget_get_visible (picture))
    solvent_layout_place (picture, 0, 0, share, height);
}

static void
water_stage_class_init (WaterStageClass *klass)
{
  SOLVENT_LAYOUT_CLASS (klass)->get_minimum = get_minimum;
  GTK_WIDGET_CLASS (klass)->size_allocate = water_stage_size_allocate;
}

static void
water_stage_init (WaterStage *self)
{
  SOLVENT_WATCH (self, update);
}

#include "ui/water/board/stage.h"

#include "ui/widgets/layout.h"

#define SPACING 6

struct _WaterStage
{
  GtkWidget parent_instance;

  const WaterState *state;
};

G_DEFINE_FINAL_TYPE (WaterStage, water_stage, GTK_TYPE_WIDGET)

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
static void
water_stage_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  int side = solvent_layout_minimum_width (gtk_widget_get_first_child (widget));

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? 2 * side + SPACING : side;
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

void
water_stage_watch (WaterStage *self, WaterModel *model)
{
  self->state = water_model_get_state (model);
  solvent_model_watch (SOLVENT_MODEL (model), SOLVENT_WATCHER (update), self);
}

static void
water_stage_dispose (GObject *object)
{
  solvent_layout_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (water_stage_parent_class)->dispose (object);
}

static void
water_stage_class_init (WaterStageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = water_stage_dispose;
  GTK_WIDGET_CLASS (klass)->measure = water_stage_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = water_stage_size_allocate;
}

static void
water_stage_init (WaterStage *self)
{
}

#include "ui/water/panels/rescue-view.h"

#include "core/water/document/play.h"
#include "core/water/page/state.h"
#include "core/water/wording/wording.h"
#include "draw/water/board.h"
#include "ui/shell/page/watch.h"
#include "ui/water/common/style.h"
#include "ui/widgets/theme.h"

#include <glib/gi18n.h>

#define LEAST_BOARD_HEIGHT 100

struct _WaterRescueView
{
  GtkBox parent_instance;

  const WaterState *state;
  GtkWidget *title, *board, *moves;
  WaterLevel position;
};

G_DEFINE_FINAL_TYPE (WaterRescueView, water_rescue_view, GTK_TYPE_BOX)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  WaterRescueView *self = data;
  const WaterScene *scene = water_state_get_scene (self->state);
  DrawWaterStyle style = water_style_get (scene);

  draw_water_board (cr, &style, &self->position, &scene->rows, width, height);
}

static void
update (WaterRescueView *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  const WaterWays *ways = &scene->advice->ways;
  WaterGame game = water_play_get_game (scene->document, 0);
  const char *title = ways->is_fewest ? _ ("Last Winnable Position") : _ ("A Winnable Position");
  g_autofree char *moves = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), water_scene_can_go_back (scene));
  if (!water_scene_can_go_back (scene))
    return;

  self->position = water_undos_get_position (&game, ways->take_back);
  moves = water_wording_take_back (scene->document, game.n_pours - ways->take_back);
  gtk_label_set_text (GTK_LABEL (self->title),
                      scene->counts.hidden > 0 ? _ ("Where to Go Back To") : title);
  gtk_label_set_text (GTK_LABEL (self->moves), moves);
  gtk_widget_queue_draw (self->board);
}

static void
water_rescue_view_class_init (WaterRescueViewClass *klass)
{
}

static void
water_rescue_view_init (WaterRescueView *self)
{
  self->title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);
  self->moves =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 1, NULL);
  self->board =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", LEAST_BOARD_HEIGHT, "vexpand", TRUE,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "visible", FALSE,
                NULL);
  gtk_widget_add_css_class (self->title, "heading");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->board), draw, self, NULL);
  solvent_theme_follow (self->board);
  gtk_box_append (GTK_BOX (self), self->title);
  gtk_box_append (GTK_BOX (self), self->moves);
  gtk_box_append (GTK_BOX (self), self->board);
  SOLVENT_WATCH (self, update);
}

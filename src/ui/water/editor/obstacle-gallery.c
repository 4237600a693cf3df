#include "ui/water/editor/obstacle-gallery.h"

#include "core/water/page/state.h"
#include "ui/shell/page/watch.h"
#include "ui/water/common/obstacle-button.h"

struct _WaterObstacleGallery
{
  AdwBin parent_instance;

  const WaterState *state;
  const char *action;
  GtkWidget *buttons[WATER_N_APPEARANCES];
};

G_DEFINE_FINAL_TYPE (WaterObstacleGallery, water_obstacle_gallery, ADW_TYPE_BIN)

static void
update (WaterObstacleGallery *self, SolventChanges changes)
{
  for (guint appearance = 0; appearance < WATER_N_APPEARANCES; appearance++)
    gtk_widget_set_sensitive (
        self->buttons[appearance],
        water_scene_can_add_obstacle (water_state_get_scene (self->state), appearance));
}

static void
on_chosen (WaterObstacleGallery *self, GtkWidget *button)
{
  for (guint appearance = 0; appearance < WATER_N_APPEARANCES; appearance++)
    if (button == self->buttons[appearance])
      gtk_widget_activate_action (button, self->action, "s",
                                  water_obstacle_appearance_to_string (appearance));
}

GtkWidget *
water_obstacle_gallery_fill (WaterObstacleGallery *self,
                             const char *action,
                             const char *label,
                             const char *other_action)
{
  GtkGrid *grid = GTK_GRID (gtk_grid_new ());
  GtkWidget *other = g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", other_action,
                                   "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  self->action = action;
  water_obstacle_button_add_all (grid, GTK_TYPE_BUTTON, self->buttons);
  for (guint appearance = 0; appearance < WATER_N_APPEARANCES; appearance++)
    g_signal_connect_swapped (self->buttons[appearance], "clicked", G_CALLBACK (on_chosen), self);
  g_object_set (gtk_button_get_child (GTK_BUTTON (other)), "wrap", TRUE, "max-width-chars", 1,
                "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_add_css_class (other, "obstacle");
  gtk_grid_attach_next_to (grid, other, self->buttons[WATER_N_APPEARANCES - 1], GTK_POS_RIGHT, 1,
                           1);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
  return other;
}

static void
water_obstacle_gallery_class_init (WaterObstacleGalleryClass *klass)
{
}

static void
water_obstacle_gallery_init (WaterObstacleGallery *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), 300, -1);
  SOLVENT_WATCH (self, update);
}

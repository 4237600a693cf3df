#include "ui/water/panels/obstacle-panel.h"

#include "core/water/page/state.h"
#include "core/water/wording/obstacle-wording.h"
#include "ui/shell/page/watch.h"
#include "ui/water/common/obstacle-button.h"

#include <glib/gi18n.h>

#define NUMBER_COLUMNS 6

struct _WaterObstaclePanel
{
  AdwBin parent_instance;

  const WaterState *state;
  GtkLabel *title;
  GtkGrid *gallery, *numbers;
  GtkListBox *list;
  GtkWidget *appearances[WATER_N_APPEARANCES];
  /* These are made when first needed, and then only hidden. */
  GtkWidget *number_buttons[WATER_MAX_COLOURS];
  GtkWidget *rows[WATER_MAX_OBSTACLES];
};

G_DEFINE_FINAL_TYPE (WaterObstaclePanel, water_obstacle_panel, ADW_TYPE_BIN)

static GtkWidget *
add_number_button (WaterObstaclePanel *self, guint index)
{
  g_autofree char *label = g_strdup_printf ("%u", index + 1);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, "action-target",
                    g_variant_new_uint32 (index + 1), "action-name", "water.count-obstacle", NULL);

  gtk_widget_remove_css_class (button, "text-button");
  gtk_grid_attach (self->numbers, button, index % NUMBER_COLUMNS, index / NUMBER_COLUMNS, 1, 1);
  return button;
}

static GtkWidget *
add_row (WaterObstaclePanel *self, guint index)
{
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "activatable", TRUE, "action-target",
                    g_variant_new_uint32 (index), "action-name", "water.change-obstacle", NULL);
  GtkWidget *remove = g_object_new (
      GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE, "valign",
      GTK_ALIGN_CENTER, "focus-on-click", FALSE, "tooltip-text", _ ("Remove Obstacle"),
      "action-target", g_variant_new_uint32 (index), "action-name", "water.remove-obstacle", NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (remove), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Remove Obstacle"), -1);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), remove);
  gtk_list_box_append (self->list, row);
  return row;
}

/* Shows the first @count of @pool. */
static void
show_some (WaterObstaclePanel *self,
           GtkWidget **pool,
           guint size,
           guint count,
           GtkWidget *(*add) (WaterObstaclePanel *self, guint index))
{
  for (guint i = 0; i < size && (i < count || pool[i] != NULL); i++)
    {
      if (pool[i] == NULL)
        pool[i] = add (self, i);
      gtk_widget_set_visible (pool[i], i < count);
    }
}

static void
update_list (WaterObstaclePanel *self, const WaterDocument *document)
{
  const WaterLevel *level = &document->level;

  gtk_widget_set_visible (GTK_WIDGET (self->list), level->n_obstacles > 0);
  show_some (self, self->rows, WATER_MAX_OBSTACLES, level->n_obstacles, add_row);
  for (guint i = 0; i < level->n_obstacles; i++)
    {
      g_autofree char *title = water_obstacle_wording_title (&level->obstacles[i]);
      g_autofree char *effect =
          water_obstacle_wording_effect (&level->obstacles[i], &document->palette);
      g_autofree char *markup = g_markup_escape_text (effect, -1);

      g_object_set (self->rows[i], "title", title, "subtitle", markup, NULL);
    }
}

static void
update (WaterObstaclePanel *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  gboolean counting = water_scene_get_wanted (scene) == WATER_UNTIL_COLOURS;
  guint64 bottles = scene->editor->selected != 0 ? scene->editor->selected
                                                 : WATER_BIT (scene->editor->cursor.bottle);
  g_autofree char *numbers = water_obstacle_wording_bottles (bottles);
  g_autofree char *title = g_strdup_printf (
      ngettext ("Obstacle on Bottle %s", "Obstacle on Bottles %s", __builtin_popcountll (bottles)),
      numbers);

  if (scene->document->mode != WATER_MODE_EDIT)
    return;

  gtk_label_set_text (self->title, counting ? _ ("Number on the Bag") : title);
  gtk_widget_set_visible (GTK_WIDGET (self->gallery), !counting);
  for (guint appearance = 0; appearance < WATER_N_APPEARANCES; appearance++)
    gtk_widget_set_sensitive (self->appearances[appearance],
                              water_scene_can_add_obstacle (scene, appearance));
  gtk_widget_set_visible (GTK_WIDGET (self->numbers), counting);
  show_some (self, self->number_buttons, WATER_MAX_COLOURS,
             counting ? MIN (scene->shown.n_bottles, WATER_MAX_COLOURS) : 0, add_number_button);
  update_list (self, scene->document);
}

static void
on_appearance (GtkWidget *button, const char *name)
{
  gtk_widget_activate_action (button, "water.add-obstacle", "s", name);
}

static void
water_obstacle_panel_class_init (WaterObstaclePanelClass *klass)
{
  GtkWidgetClass *class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (class, SOLVENT_RESOURCES "/water/obstacle-panel.ui");
  gtk_widget_class_bind_template_child (class, WaterObstaclePanel, title);
  gtk_widget_class_bind_template_child (class, WaterObstaclePanel, gallery);
  gtk_widget_class_bind_template_child (class, WaterObstaclePanel, numbers);
  gtk_widget_class_bind_template_child (class, WaterObstaclePanel, list);
}

static void
water_obstacle_panel_init (WaterObstaclePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  water_obstacle_button_add_all (self->gallery, GTK_TYPE_BUTTON, self->appearances);
  for (guint appearance = 0; appearance < WATER_N_APPEARANCES; appearance++)
    g_signal_connect (self->appearances[appearance], "clicked", G_CALLBACK (on_appearance),
                      (gpointer) water_obstacle_appearance_to_string (appearance));
  SOLVENT_WATCH (self, update);
}

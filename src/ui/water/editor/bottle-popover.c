#include "ui/water/editor/bottle-popover.h"

#include "core/water/page/state.h"
#include "core/water/wording/obstacle-wording.h"
#include "ui/shell/page/watch.h"
#include "ui/water/editor/obstacle-gallery.h"
#include "ui/widgets/number-field.h"

#include <glib/gi18n.h>

struct _WaterBottlePopover
{
  GtkPopover parent_instance;

  const WaterState *state;
  guint64 selected;   /* when it opened */
  gboolean adjusting; /* one of its fields is being set, or is setting the bottle */

  GtkLabel *title;
  WaterObstacleGallery *gallery;
  GtkWidget *covered, *standing, *own, *tools;
  GtkListBox *list;
  GtkSpinButton *layers;
  GtkSwitch *starts_row;
};

G_DEFINE_FINAL_TYPE (WaterBottlePopover, water_bottle_popover, GTK_TYPE_POPOVER)

static GtkWidget *
row_new (const WaterDocument *document, guint index)
{
  const WaterObstacle *obstacle = &document->level.obstacles[index];
  g_autofree char *title = water_obstacle_wording_title (obstacle);
  g_autofree char *effect = water_obstacle_wording_effect (obstacle, &document->palette);
  g_autofree char *markup = g_markup_escape_text (effect, -1);
  AdwActionRow *row = g_object_new (
      ADW_TYPE_ACTION_ROW, "title", title, "subtitle", markup, "activatable", TRUE, "action-target",
      g_variant_new_uint32 (index), "action-name", "water.change-obstacle", NULL);
  GtkWidget *remove = g_object_new (
      GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "has-frame", FALSE, "valign",
      GTK_ALIGN_CENTER, "tooltip-text", _ ("Remove Obstacle"), "action-target",
      g_variant_new_uint32 (index), "action-name", "water.remove-obstacle", NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (remove), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Remove Obstacle"), -1);
  adw_action_row_add_suffix (row, remove);
  return GTK_WIDGET (row);
}

static void
list_obstacles (WaterBottlePopover *self, const WaterDocument *document, guint64 bottles)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (guint i = 0; i < document->level.n_obstacles; i++)
    if (document->level.obstacles[i].bottles & bottles)
      gtk_list_box_append (self->list, row_new (document, i));
  gtk_widget_set_visible (self->standing, gtk_list_box_get_row_at_index (self->list, 0) != NULL);
}

static void
fill (WaterBottlePopover *self, const WaterScene *scene)
{
  guint bottle = scene->editor->cursor.bottle;
  guint64 bottles = scene->editor->selected | WATER_BIT (bottle);
  g_autofree char *numbers = water_obstacle_wording_bottles (bottles);
  g_autofree char *title = g_strdup_printf (
      ngettext ("Bottle %s", "Bottles %s", __builtin_popcountll (bottles)), numbers);

  self->selected = scene->editor->selected;
  gtk_label_set_text (self->title, title);
  list_obstacles (self, scene->document, bottles);
  gtk_widget_set_visible (self->own, bottles == WATER_BIT (bottle));
  gtk_widget_set_visible (self->covered, bottles == WATER_BIT (bottle) &&
                                             !(water_level_find_covered (&scene->shown) & bottles));

  self->adjusting = TRUE;
  gtk_spin_button_set_value (self->layers, scene->shown.bottles[bottle].capacity);
  gtk_switch_set_active (self->starts_row, water_scene_starts_row (scene, bottle));
  gtk_widget_set_sensitive (GTK_WIDGET (self->starts_row), bottle > 0);
  self->adjusting = FALSE;
}

/* It stays open only for its fields. */
static void
update (WaterBottlePopover *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);

  if (changes & WATER_CHANGED_BOTTLE_MENU)
    fill (self, scene);
  else if (scene->document->mode != WATER_MODE_EDIT || !water_scene_can_correct (scene) ||
           scene->editor->placing >= 0 || scene->editor->selected != self->selected ||
           (changes & (SOLVENT_CHANGED_WORK | SOLVENT_CHANGED_DOCUMENT) && !self->adjusting))
    gtk_popover_popdown (GTK_POPOVER (self));
}

static void
adjust (WaterBottlePopover *self, const char *action, const char *format, guint number)
{
  if (self->adjusting)
    return;
  self->adjusting = TRUE;
  gtk_widget_activate_action (GTK_WIDGET (self), action, format, number);
  self->adjusting = FALSE;
}

static void
on_number (WaterBottlePopover *self)
{
  adjust (self, "water.set-bottle-layers", "u", gtk_spin_button_get_value_as_int (self->layers));
}

static void
on_row_break (WaterBottlePopover *self)
{
  adjust (self, "water.toggle-row-break", NULL, 0);
}

static void
water_bottle_popover_class_init (WaterBottlePopoverClass *klass)
{
  GtkWidgetClass *class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (WATER_TYPE_OBSTACLE_GALLERY);
  gtk_widget_class_set_template_from_resource (class, SOLVENT_RESOURCES "/water/bottle-popover.ui");
  gtk_widget_class_bind_template_child (class, WaterBottlePopover, title);
  gtk_widget_class_bind_template_child (class, WaterBottlePopover, gallery);
  gtk_widget_class_bind_template_child (class, WaterBottlePopover, standing);
  gtk_widget_class_bind_template_child (class, WaterBottlePopover, list);
  gtk_widget_class_bind_template_child (class, WaterBottlePopover, own);
  gtk_widget_class_bind_template_child (class, WaterBottlePopover, layers);
  gtk_widget_class_bind_template_child (class, WaterBottlePopover, starts_row);
  gtk_widget_class_bind_template_child (class, WaterBottlePopover, tools);
  gtk_widget_class_bind_template_callback (class, on_number);
  gtk_widget_class_bind_template_callback (class, on_row_break);
}

static void
water_bottle_popover_init (WaterBottlePopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->covered = water_obstacle_gallery_fill (self->gallery, "water.add-obstacle", _ ("Covered"),
                                               "water.cover-bottle");
  gtk_widget_set_tooltip_text (self->covered, _ ("Something hides this bottle"));
  solvent_number_field_set_up (self->layers);
  /* The board is not mirrored for right-to-left languages, and so neither are these. */
  gtk_widget_set_direction (self->tools, GTK_TEXT_DIR_LTR);
  SOLVENT_WATCH (self, update);
}

#include "ui/water/editor/edit-bar.h"

#include "core/water/page/state.h"
#include "ui/shell/page/watch.h"
#include "ui/water/editor/obstacle-gallery.h"
#include "ui/water/editor/palette-view.h"
#include "ui/widgets/number-field.h"
#include "ui/widgets/wrap.h"

#include <glib/gi18n.h>

#define MOST_NUMBERS 24 /* on a bag, as many as there are standard colours */

struct _WaterEditBar
{
  GtkBox parent_instance;

  const WaterState *state;
  gboolean updating;

  WaterObstacleGallery *covers;
  GtkWidget *numbers, *palette, *level, *read_again, *solve;
  GtkMenuButton *more;
  GtkSpinButton *bottles, *layers, *rows;
};

G_DEFINE_FINAL_TYPE (WaterEditBar, water_edit_bar, GTK_TYPE_BOX)

static void
update_level (WaterEditBar *self, const WaterScene *scene)
{
  const WaterDocument *document = scene->document;
  gboolean leads = water_scene_is_ready (scene) && !scene->lost;

  self->updating = TRUE;
  gtk_spin_button_set_value (self->bottles, document->level.n_bottles);
  gtk_spin_button_set_value (self->layers, water_level_usual_capacity (&document->level));
  gtk_spin_button_set_value (self->rows, document->rows.count);
  self->updating = FALSE;
  gtk_widget_set_visible (self->read_again, document->picture.pixels != NULL);
  gtk_widget_set_css_classes (
      self->solve, (const char *[]){ "text-button", leads ? "suggested-action" : NULL, NULL });
}

static void
update (WaterEditBar *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  gboolean editing = scene->document->mode == WATER_MODE_EDIT && water_scene_can_correct (scene);
  WaterUntil wanted = water_scene_get_wanted (scene);
  gboolean placing = scene->editor->placing >= 0;
  gboolean covered = !placing && scene->open_question == WATER_OPEN_QUESTION_COVER;
  gboolean asking = placing || covered || scene->open_question == WATER_OPEN_QUESTION_RULE;
  guint number = 0;

  gtk_widget_set_visible (GTK_WIDGET (self), editing);
  if (!editing)
    return;
  gtk_widget_set_visible (GTK_WIDGET (self->covers), covered);
  gtk_widget_set_visible (self->palette, !asking || wanted == WATER_UNTIL_COLOUR);
  gtk_widget_set_visible (self->level,
                          !asking && water_scene_get_view (scene) != WATER_SCENE_VIEW_PICTURE);
  gtk_widget_set_visible (self->numbers, wanted == WATER_UNTIL_COLOURS);
  for (GtkWidget *button = gtk_widget_get_first_child (self->numbers); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_visible (button, ++number <= scene->shown.n_bottles);
  update_level (self, scene);
}

/* @source is the field that the user changed. */
static void
on_number (WaterEditBar *self, GtkSpinButton *source)
{
  const char *action = source == self->bottles  ? "water.set-bottles"
                       : source == self->layers ? "water.set-layers"
                                                : "water.set-rows";

  if (!self->updating)
    gtk_widget_activate_action (GTK_WIDGET (self), action, "u",
                                gtk_spin_button_get_value_as_int (source));
}

static gboolean
on_show_rows (WaterEditBar *self, GtkSpinButton *rows)
{
  if (gtk_spin_button_get_value_as_int (rows) > 0)
    return FALSE;
  /* Translators: as many rows as fit best, in a field of five letters. */
  gtk_editable_set_text (GTK_EDITABLE (rows), _ ("Auto"));
  return TRUE;
}

static void
on_item (WaterEditBar *self)
{
  gtk_menu_button_popdown (self->more);
}

static void
on_closed (GtkWidget *bar)
{
  gtk_widget_activate_action (bar, "page.focus", NULL);
}

static void
water_edit_bar_class_init (WaterEditBarClass *klass)
{
  GtkWidgetClass *class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SOLVENT_TYPE_WRAP);
  g_type_ensure (WATER_TYPE_OBSTACLE_GALLERY);
  g_type_ensure (WATER_TYPE_PALETTE_VIEW);
  gtk_widget_class_set_template_from_resource (class, SOLVENT_RESOURCES "/water/edit-bar.ui");
  gtk_widget_class_bind_template_child (class, WaterEditBar, covers);
  gtk_widget_class_bind_template_child (class, WaterEditBar, numbers);
  gtk_widget_class_bind_template_child (class, WaterEditBar, palette);
  gtk_widget_class_bind_template_child (class, WaterEditBar, level);
  gtk_widget_class_bind_template_child (class, WaterEditBar, bottles);
  gtk_widget_class_bind_template_child (class, WaterEditBar, more);
  gtk_widget_class_bind_template_child (class, WaterEditBar, layers);
  gtk_widget_class_bind_template_child (class, WaterEditBar, rows);
  gtk_widget_class_bind_template_child (class, WaterEditBar, read_again);
  gtk_widget_class_bind_template_child (class, WaterEditBar, solve);
  gtk_widget_class_bind_template_callback (class, on_item);
  gtk_widget_class_bind_template_callback (class, on_number);
  gtk_widget_class_bind_template_callback (class, on_show_rows);
}

static void
water_edit_bar_init (WaterEditBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  water_obstacle_gallery_fill (self->covers, "water.answer-cover", _ ("Nothing"),
                               "water.answer-no-cover");
  for (guint number = 1; number <= MOST_NUMBERS; number++)
    {
      g_autofree char *label = g_strdup_printf ("%u", number);

      gtk_widget_set_parent (g_object_new (GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE,
                                           "action-target", g_variant_new_uint32 (number),
                                           "action-name", "water.count-obstacle", NULL),
                             self->numbers);
    }
  g_signal_connect_swapped (gtk_menu_button_get_popover (self->more), "closed",
                            G_CALLBACK (on_closed), self);
  solvent_number_field_set_up (self->bottles);
  solvent_number_field_set_up (self->layers);
  solvent_number_field_set_up (self->rows);
  SOLVENT_WATCH (self, update);
}

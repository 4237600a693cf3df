#include "ui/water/editor/layer-popover.h"

#include "core/water/page/state.h"
#include "ui/shell/page/watch.h"
#include "ui/water/editor/palette-view.h"
#include "ui/widgets/keyboard.h"

#include <glib/gi18n.h>

struct _WaterLayerPopover
{
  GtkPopover parent_instance;

  const WaterState *state;
  GtkLabel *title;
  WaterPaletteView *palette;
  GtkWidget *from_picture, *to_bottle;
};

G_DEFINE_FINAL_TYPE (WaterLayerPopover, water_layer_popover, GTK_TYPE_POPOVER)

static void
update (WaterLayerPopover *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  WaterSlot cursor = scene->editor->cursor;
  g_autofree char *colour = water_palette_dup_label (
      &scene->document->palette, scene->shown.bottles[cursor.bottle].layers[cursor.layer]);
  g_autofree char *title =
      g_strdup_printf (_ ("Bottle %u, layer %u: %s"), cursor.bottle + 1, cursor.layer + 1, colour);

  gtk_label_set_text (self->title, title);
  gtk_widget_set_visible (self->from_picture,
                          scene->document->picture.boxes[cursor.bottle].width > 0);
  gtk_widget_set_visible (self->to_bottle, scene->document->mode == WATER_MODE_EDIT);
  if (!water_scene_can_correct (scene) ||
      (changes & (SOLVENT_CHANGED_WORK | SOLVENT_CHANGED_DOCUMENT | WATER_CHANGED_BOTTLE_MENU)))
    gtk_popover_popdown (GTK_POPOVER (self));
}

static gboolean
on_key (WaterLayerPopover *self,
        guint keyval,
        guint code,
        GdkModifierType modifiers,
        GtkEventControllerKey *keys)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  gunichar typed = gdk_keyval_to_unicode (solvent_keyboard_get_key (keys));
  gboolean erases = keyval == GDK_KEY_BackSpace || keyval == GDK_KEY_Delete;

  if ((modifiers & gtk_accelerator_get_default_mod_mask () & ~GDK_SHIFT_MASK) ||
      (!erases && !g_unichar_isgraph (typed)))
    return GDK_EVENT_PROPAGATE;
  gtk_popover_popdown (GTK_POPOVER (self));
  if (erases)
    gtk_widget_activate_action (GTK_WIDGET (self), "water.paint", "(uuy)",
                                scene->editor->cursor.bottle, scene->editor->cursor.layer,
                                WATER_EMPTY);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "water.correct-by-key", "u", typed);
  return GDK_EVENT_STOP;
}

static void
water_layer_popover_class_init (WaterLayerPopoverClass *klass)
{
  GtkWidgetClass *class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (WATER_TYPE_PALETTE_VIEW);
  gtk_widget_class_set_template_from_resource (class, SOLVENT_RESOURCES "/water/layer-popover.ui");
  gtk_widget_class_bind_template_child (class, WaterLayerPopover, title);
  gtk_widget_class_bind_template_child (class, WaterLayerPopover, palette);
  gtk_widget_class_bind_template_child (class, WaterLayerPopover, from_picture);
  gtk_widget_class_bind_template_child (class, WaterLayerPopover, to_bottle);
  gtk_widget_class_bind_template_callback (class, on_key);
}

static void
water_layer_popover_init (WaterLayerPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  water_palette_view_set_correcting (self->palette);
  SOLVENT_WATCH (self, update);
}

#include "ui/water/board/bottle-bar.h"

#include <glib/gi18n.h>

struct _WaterBottleBar
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (WaterBottleBar, water_bottle_bar, GTK_TYPE_BOX)

static const struct
{
  const char *action, *icon, *name;
} buttons[] = {
  { "water.insert-bottle(false)", "solvent-insert-before-symbolic", N_ ("Insert a Bottle Before") },
  { "water.insert-bottle(true)", "solvent-insert-after-symbolic", N_ ("Insert a Bottle After") },
  { "water.move-bottle(-1)", "solvent-move-earlier-symbolic", N_ ("Move the Bottle Left") },
  { "water.move-bottle(1)", "solvent-move-later-symbolic", N_ ("Move the Bottle Right") },
  { "water.remove-bottle", "user-trash-symbolic", N_ ("Delete the Bottle") },
};

static void
water_bottle_bar_class_init (WaterBottleBarClass *klass)
{
}

static void
water_bottle_bar_init (WaterBottleBar *self)
{
  /* The board is not mirrored for right-to-left languages, and so neither are these. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "icon-name", buttons[i].icon, "has-frame", FALSE,
                        "focus-on-click", FALSE, "tooltip-text", _ (buttons[i].name), NULL);

      gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), buttons[i].action);
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      _ (buttons[i].name), -1);
      gtk_box_append (GTK_BOX (self), button);
    }
}

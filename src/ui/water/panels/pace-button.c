#include "ui/water/panels/pace-button.h"

#include "ui/widgets/settings.h"

#include <glib/gi18n.h>

#define KEY "water-step-seconds"

static void
show_pace (GtkMenuButton *button)
{
  /* Translators: seconds, on a small button. */
  g_autofree char *label =
      g_strdup_printf (_ ("%u s"), g_settings_get_uint (solvent_settings_get (), KEY));

  gtk_menu_button_set_label (button, label);
}

static void
apply_pace (SolventStepper *stepper)
{
  solvent_stepper_set_rate (stepper, 1.0 / g_settings_get_uint (solvent_settings_get (), KEY));
}

void
water_pace_button_set_up (GtkMenuButton *button, SolventStepper *stepper)
{
  static const guint choices[] = { 1, 2, 3, 5, 8 };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GAction) action = g_settings_create_action (solvent_settings_get (), KEY);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      g_autofree char *label = g_strdup_printf (
          ngettext ("%u Second a Move", "%u Seconds a Move", choices[i]), choices[i]);
      g_autofree char *name = g_strdup_printf ("pace." KEY "(uint32 %u)", choices[i]);

      g_menu_append (menu, label, name);
    }
  g_action_map_add_action (G_ACTION_MAP (group), action);
  gtk_widget_insert_action_group (GTK_WIDGET (button), "pace", G_ACTION_GROUP (group));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));

  g_signal_connect_object (solvent_settings_get (), "changed::" KEY, G_CALLBACK (show_pace), button,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (solvent_settings_get (), "changed::" KEY, G_CALLBACK (apply_pace),
                           stepper, G_CONNECT_SWAPPED);
  show_pace (button);
  apply_pace (stepper);
}

#include "ui/shell/old-actions.h"

void
solvent_install_actions (GtkWidgetClass *class, const OldAction *actions, gsize count)
{
  for (const OldAction *action = actions; action < actions + count; action++)
    {
      g_auto (GStrv) keys = g_strsplit (action->keys != NULL ? action->keys : "", "|", -1);

      gtk_widget_class_install_action (class, action->name, action->parameter_type,
                                       action->activate);

      /* One shortcut for each, so that a menu can show one. */
      for (guint i = g_strv_length (keys); i-- > 0;)
        {
          g_autoptr (GtkShortcut) shortcut = gtk_shortcut_new (
              gtk_shortcut_trigger_parse_string (keys[i]), gtk_named_action_new (action->name));

          gtk_widget_class_add_shortcut (class, shortcut);
        }
    }
}

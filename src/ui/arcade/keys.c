#include "ui/arcade/keys.h"

#include "core/arcade/page/state.h"
#include "ui/shell/page/watch.h"
#include "ui/widgets/keyboard.h"

typedef struct
{
  GtkWidget *widget;
  const ArcadeState *state;
  gboolean left, right, rewind; /* which are down */
} Keys;

static gboolean *
find_held (Keys *keys, GtkEventControllerKey *controller)
{
  switch (gdk_keyval_to_lower (solvent_keyboard_get_key (controller)))
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
    case GDK_KEY_a:
      return &keys->left;
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
    case GDK_KEY_d:
      return &keys->right;
    case GDK_KEY_r:
    case GDK_KEY_BackSpace:
      return &keys->rewind;
    default:
      return NULL;
    }
}

static void
press_held (Keys *keys, gboolean *held)
{
  int direction = held == &keys->right ? 1 : -1;
  gboolean repeats = *held;

  *held = TRUE;
  if (held == &keys->rewind)
    {
      if (!repeats)
        gtk_widget_activate_action (keys->widget, "arcade.rewind", "b", TRUE);
      return;
    }

  gtk_widget_activate_action (keys->widget, "arcade.hold", "i", direction);
  /* In timed play, a repeat would count for one more frame after the key was let go. */
  if (!repeats || !arcade_speed_is_timed (arcade_state_get_speed (keys->state)))
    gtk_widget_activate_action (keys->widget, "arcade.push", "i", direction);
}

static gboolean
on_pressed (Keys *keys,
            guint keyval,
            guint keycode,
            GdkModifierType modifiers,
            GtkEventControllerKey *controller)
{
  gboolean *held = find_held (keys, controller);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (keys->widget));

  /* An open menu needs its arrow keys. */
  if (held == NULL || arcade_state_is_console (keys->state) ||
      modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK) ||
      (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL))
    return FALSE;
  press_held (keys, held);
  return TRUE;
}

static void
report_held (Keys *keys)
{
  gtk_widget_activate_action (keys->widget, "arcade.hold", "i", keys->right - keys->left);
  if (!keys->rewind)
    gtk_widget_activate_action (keys->widget, "arcade.rewind", "b", FALSE);
}

static void
on_released (Keys *keys,
             guint keyval,
             guint keycode,
             GdkModifierType modifiers,
             GtkEventControllerKey *controller)
{
  gboolean *held = find_held (keys, controller);

  if (held == NULL || !*held)
    return;
  *held = FALSE;
  report_held (keys);
}

/* The release of a held key would go to another widget, so let go of them all now. */
static void
on_focus_left (Keys *keys)
{
  if (!keys->left && !keys->right && !keys->rewind)
    return;
  keys->left = keys->right = keys->rewind = FALSE;
  report_held (keys);
}

void
arcade_keys_attach (GtkWidget *widget)
{
  GtkEventController *controller = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  Keys *keys = g_memdup2 (&(Keys){ widget }, sizeof (Keys));

  g_object_set_data_full (G_OBJECT (widget), "arcade-keys", keys, g_free);
  solvent_watch (widget, (gconstpointer *) &keys->state, NULL);
  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (on_pressed), keys);
  g_signal_connect_swapped (controller, "key-released", G_CALLBACK (on_released), keys);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), keys);
  gtk_widget_add_controller (widget, controller);
  gtk_widget_add_controller (widget, focus);
}

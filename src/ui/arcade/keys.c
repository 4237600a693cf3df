#include "ui/arcade/keys.h"

#include "ui/arcade/commands.h"

typedef struct
{
  GtkWidget *widget;
  ArcadePlayer *const *player;
  gboolean left, right, rewind; /* which are down */
} Keys;

static gboolean *
find_held (Keys *keys, guint key)
{
  switch (key)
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
  const ArcadePlayer *player = *keys->player;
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
  if (!repeats || player->speed == ARCADE_SPEED_BY_KEY || isinf (player->speed))
    gtk_widget_activate_action (keys->widget, "arcade.push", "i", direction);
}

static gboolean
press_other (Keys *keys, guint key)
{
  int speed = arcade_speed_get_index (*keys->player);
  GtkWidget *widget = keys->widget;

  switch (key)
    {
    case GDK_KEY_space:
      return gtk_widget_activate_action (widget, "arcade.play", NULL);
    case GDK_KEY_Down:
    case GDK_KEY_s:
      return gtk_widget_activate_action (widget, "arcade.push", "i", 0);
    case GDK_KEY_comma:
      return gtk_widget_activate_action (widget, "arcade.previous-frame", NULL);
    case GDK_KEY_period:
      return gtk_widget_activate_action (widget, "arcade.next-frame", NULL);
    case GDK_KEY_Home:
      return gtk_widget_activate_action (widget, "arcade.seek", "i", 0);
    case GDK_KEY_End:
      return gtk_widget_activate_action (widget, "arcade.seek", "i", ARCADE_MAX_INPUTS);
    case GDK_KEY_plus:
    case GDK_KEY_equal:
    case GDK_KEY_KP_Add:
      return gtk_widget_activate_action (widget, "arcade.speed", "i", speed + 1);
    case GDK_KEY_minus:
    case GDK_KEY_KP_Subtract:
      return gtk_widget_activate_action (widget, "arcade.speed", "i", speed - 1);
    case GDK_KEY_p:
      return gtk_widget_activate_action (widget, "arcade.autopilot", NULL);
    case GDK_KEY_n:
      return gtk_widget_activate_action (widget, "arcade.restart", NULL);
    default:
      return FALSE;
    }
}

static gboolean
on_pressed (Keys *keys, guint keyval, guint keycode, GdkModifierType state)
{
  guint key = gdk_keyval_to_lower (keyval);
  gboolean *held = find_held (keys, key);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (keys->widget));

  /* An open menu needs its arrow keys. */
  if (*keys->player == NULL || (*keys->player)->session->game.wiring == ARCADE_WIRING_CONSOLE ||
      state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK) ||
      (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL))
    return FALSE;
  if (held == NULL)
    return press_other (keys, key);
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
on_released (Keys *keys, guint keyval)
{
  gboolean *held = find_held (keys, gdk_keyval_to_lower (keyval));

  if (held == NULL || !*held)
    return;
  *held = FALSE;
  report_held (keys);
}

/* No release will come. */
static void
on_focus_left (Keys *keys)
{
  if (!keys->left && !keys->right && !keys->rewind)
    return;
  keys->left = keys->right = keys->rewind = FALSE;
  report_held (keys);
}

void
solvent_arcade_keys_attach (GtkWidget *widget, ArcadePlayer *const *player)
{
  GtkEventController *controller = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  Keys *keys = g_memdup2 (&(Keys){ widget, player }, sizeof (Keys));

  g_object_set_data_full (G_OBJECT (widget), "arcade-keys", keys, g_free);
  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (on_pressed), keys);
  g_signal_connect_swapped (controller, "key-released", G_CALLBACK (on_released), keys);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), keys);
  gtk_widget_add_controller (widget, controller);
  gtk_widget_add_controller (widget, focus);
}

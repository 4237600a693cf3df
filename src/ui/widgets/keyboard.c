#include "ui/widgets/keyboard.h"

#define MOST_LAYOUTS 4 /* that a keymap can hold */

/* Where a key lies, in the numbering that X11 and Wayland share. */
enum
{
  KEYCODE_Q = 24,
  KEYCODE_A = 38,
  KEYCODE_Z = 52,
};

static guint
translate (GdkEvent *event, guint keycode, GdkModifierType modifiers, guint layout)
{
  guint key = GDK_KEY_VoidSymbol;

  gdk_display_translate_key (gdk_event_get_display (event), keycode, modifiers, (int) layout, &key,
                             NULL, NULL, NULL);
  return key;
}

static gboolean
is_latin (GdkEvent *event, guint layout)
{
  gunichar letter = gdk_keyval_to_unicode (translate (event, KEYCODE_A, 0, layout));

  return g_unichar_get_script (letter) == G_UNICODE_SCRIPT_LATIN;
}

static guint
find_on_qwerty (guint keycode)
{
  static const struct
  {
    guint first;
    const char *keys;
  } rows[] = { { KEYCODE_Q, "qwertyuiop" },
               { KEYCODE_A, "asdfghjkl" },
               { KEYCODE_Z, "zxcvbnm,." } };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (keycode - rows[i].first < strlen (rows[i].keys))
      return (guchar) rows[i].keys[keycode - rows[i].first];
  return GDK_KEY_VoidSymbol;
}

/* The user's own Latin layout is the one that is printed on the keys. */
static guint
find_latin (GdkEvent *event)
{
  GdkModifierType modifiers = gdk_event_get_modifier_state (event);
  guint keycode = gdk_key_event_get_keycode (event);

  for (guint layout = 0; layout < MOST_LAYOUTS; layout++)
    if (is_latin (event, layout))
      return translate (event, keycode, modifiers & GDK_SHIFT_MASK, layout);

  /* With no Latin layout, a text field does not recognise Ctrl+V, and the window must not take
   * that key in its place. */
  if (modifiers & GDK_CONTROL_MASK)
    return GDK_KEY_VoidSymbol;
  return modifiers & GDK_SHIFT_MASK ? gdk_keyval_to_upper (find_on_qwerty (keycode))
                                    : find_on_qwerty (keycode);
}

guint
solvent_keyboard_get_key (GtkEventControllerKey *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (controller));
  guint layout = gdk_key_event_get_layout (event);
  guint shifted = translate (event, gdk_key_event_get_keycode (event), GDK_SHIFT_MASK, layout);
  guint latin = is_latin (event, layout) ? GDK_KEY_VoidSymbol : find_latin (event);

  if (shifted >= GDK_KEY_0 && shifted <= GDK_KEY_9 && gdk_key_event_get_level (event) == 0)
    return shifted;
  if (latin < 128 && (g_ascii_isalpha (latin) || latin == ',' || latin == '.'))
    return latin;
  return gdk_key_event_get_keyval (event);
}

static gboolean
is_triggered (GtkShortcut *shortcut, guint key, GdkModifierType modifiers)
{
  GtkShortcutTrigger *trigger = gtk_shortcut_get_trigger (shortcut);

  return GTK_IS_KEYVAL_TRIGGER (trigger) &&
         gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)) ==
             gdk_keyval_to_lower (key) &&
         gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)) ==
             (modifiers & gtk_accelerator_get_default_mod_mask ());
}

static gboolean
on_key (GtkEventControllerKey *controller,
        guint keyval,
        guint keycode,
        GdkModifierType modifiers,
        GListModel *shortcuts)
{
  GtkWidget *widget = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (controller));
  guint key = solvent_keyboard_get_key (controller);

  for (guint i = 0; key != keyval && i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      if (is_triggered (shortcut, key, modifiers) &&
          gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), 0, widget,
                                        gtk_shortcut_get_arguments (shortcut)))
        return GDK_EVENT_STOP;
    }
  return GDK_EVENT_PROPAGATE;
}

void
solvent_keyboard_add_shortcuts (GtkWidget *widget, GtkEventController *shortcuts)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (
      keys, gtk_event_controller_get_propagation_phase (shortcuts));
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key), shortcuts, 0);

  /* The controller that is added last runs first. So AZERTY's 6 key is tried as a 6, and then as
   * its own minus sign. */
  gtk_widget_add_controller (widget, shortcuts);
  gtk_widget_add_controller (widget, keys);
}

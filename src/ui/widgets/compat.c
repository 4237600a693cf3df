#include "ui/widgets/compat.h"

#include <adwaita.h>

#if GTK_CHECK_VERSION(4, 14, 0)

/* The window is known to a screen reader from the start, and other widgets only once it has asked
 * for them. GTK drops what those announce until then. */
static void
announce (GtkRoot *root, const char *text)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (root), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

static void
introduce (GtkWindow *window)
{
}

#else

#define REGISTERING_MILLISECONDS 500

static void
forget_announcement (GtkAccessible *speaker, GParamSpec *spec, GtkRoot *root)
{
  GtkWidget *focus = gtk_root_get_focus (root);

  if (focus == NULL || focus == GTK_WIDGET (speaker))
    return;
  g_signal_handlers_disconnect_by_func (root, forget_announcement, speaker);
  gtk_accessible_reset_property (speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

/* There is no call to announce, and Orca speaks of changes only to the widget with the focus. So
 * the text is that widget's description, until the focus moves on. */
static void
announce (GtkRoot *root, const char *text)
{
  GtkWidget *speaker = gtk_root_get_focus (root);

  /* The text inside a field has no role, and the field stands for it. */
  while (speaker != NULL &&
         gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (speaker)) == GTK_ACCESSIBLE_ROLE_NONE)
    speaker = gtk_widget_get_parent (speaker);
  if (speaker == NULL)
    speaker = GTK_WIDGET (root);

  /* The same text again would be no change. */
  gtk_accessible_reset_property (GTK_ACCESSIBLE (speaker), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  gtk_accessible_update_property (GTK_ACCESSIBLE (speaker), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
  g_signal_handlers_disconnect_by_func (root, forget_announcement, speaker);
  g_signal_connect_object (root, "notify::focus-widget", G_CALLBACK (forget_announcement), speaker,
                           G_CONNECT_SWAPPED);
}

/* Once only. A field or a popover has had the focus from the user, and would mind losing it. */
static gboolean
repeat_focus (gpointer keys)
{
  GtkWidget *window = gtk_event_controller_get_widget (keys);
  GtkWidget *focus = window != NULL ? gtk_window_get_focus (GTK_WINDOW (window)) : NULL;

  if (g_signal_handlers_disconnect_by_func (keys, repeat_focus, NULL) > 0 && focus != NULL &&
      !GTK_IS_EDITABLE (focus) && gtk_widget_get_native (focus) == GTK_NATIVE (window))
    {
      gtk_window_set_focus (GTK_WINDOW (window), NULL);
      gtk_window_set_focus (GTK_WINDOW (window), focus);
    }
  return FALSE; /* which ends the timer, and lets the key pass */
}

static gboolean
wait_for_registering (gpointer keys)
{
  g_timeout_add_full (G_PRIORITY_LOW, REGISTERING_MILLISECONDS, repeat_focus, g_object_ref (keys),
                      g_object_unref);
  return G_SOURCE_REMOVE;
}

/* GTK asks to join the accessibility bus when it is first idle, and gives no sign once it has. Orca
 * drops the news of a focus that came before that, and then hears nothing of announce(). So the
 * focus is given again a moment later, or ahead of the first key. */
static void
introduce (GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (repeat_focus), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  g_idle_add_full (G_PRIORITY_LOW, wait_for_registering, g_object_ref (keys), g_object_unref);
}

#endif

void
solvent_compat_announce (GtkWidget *widget, const char *text)
{
  if (gtk_widget_get_root (widget) != NULL)
    announce (gtk_widget_get_root (widget), text);
}

void
solvent_compat_introduce_window (GtkWindow *window)
{
  introduce (window);
}

gboolean
solvent_compat_get_accent (GdkRGBA *colour)
{
#if ADW_CHECK_VERSION(1, 6, 0)
  AdwStyleManager *style = adw_style_manager_get_default ();

  adw_accent_color_to_standalone_rgba (adw_style_manager_get_accent_color (style),
                                       adw_style_manager_get_dark (style), colour);
  return TRUE;
#else
  return FALSE;
#endif
}

void
solvent_compat_scroll_to (GtkListView *list, guint position)
{
  GtkSelectionModel *model = gtk_list_view_get_model (list);

  if (model == NULL || position >= g_list_model_get_n_items (G_LIST_MODEL (model)))
    return;
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_list_view_scroll_to (list, position, GTK_LIST_SCROLL_NONE, NULL);
#else
  gtk_widget_activate_action (GTK_WIDGET (list), "list.scroll-to-item", "u", position);
#endif
}

static void
reset_adjustment (GtkAdjustment *adjustment)
{
  gtk_adjustment_set_value (adjustment, 0); /* which also ends a smooth scroll */
  gtk_adjustment_set_upper (adjustment, gtk_adjustment_get_page_size (adjustment));
}

void
solvent_compat_reset_scroll (GtkListView *list)
{
  reset_adjustment (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (list)));
  reset_adjustment (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list)));
  gtk_widget_queue_allocate (GTK_WIDGET (list));
}

void
solvent_compat_set_sensitive (GtkWidget *widget, gboolean sensitive)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (!sensitive && focus != NULL && gtk_widget_is_ancestor (focus, widget))
    {
      gtk_root_set_focus (root, NULL); /* in case the board cannot take it just now */
      gtk_widget_activate_action (widget, "page.focus", NULL);
    }
  gtk_widget_set_sensitive (widget, sensitive);
}

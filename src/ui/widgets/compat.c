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

#else

static void
forget_announcement (GtkAccessible *speaker, GParamSpec *spec, GtkRoot *root)
{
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
  forget_announcement (GTK_ACCESSIBLE (speaker), NULL, root);
  gtk_accessible_update_property (GTK_ACCESSIBLE (speaker), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
  g_signal_connect_object (root, "notify::focus-widget", G_CALLBACK (forget_announcement), speaker,
                           G_CONNECT_SWAPPED);
}

#endif

void
solvent_compat_announce (GtkWidget *widget, const char *text)
{
  if (gtk_widget_get_root (widget) != NULL)
    announce (gtk_widget_get_root (widget), text);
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

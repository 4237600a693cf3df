#include "ui/widgets/compat.h"

#include <adwaita.h>

void
solvent_compat_announce (GtkWidget *widget, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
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

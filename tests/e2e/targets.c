#include "targets.h"

GtkWidget *
targets_find_popover (GtkWidget *widget)
{
  GtkWidget *found = NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      found = targets_find_popover (child);
  if (found == NULL && GTK_IS_POPOVER (widget) && gtk_popover_get_autohide (GTK_POPOVER (widget)))
    return widget;
  return found;
}

/* Controls, and the app's own widgets that draw themselves. */
static gboolean
is_target (GtkWidget *widget)
{
  const char *type = G_OBJECT_TYPE_NAME (widget);

  if (GTK_IS_NATIVE (widget))
    return FALSE;
  if (gtk_widget_get_focusable (widget) || GTK_IS_BUTTON (widget) || GTK_IS_RANGE (widget))
    return TRUE;
  return gtk_widget_get_first_child (widget) == NULL && !g_str_has_prefix (type, "Gtk") &&
         !g_str_has_prefix (type, "Adw");
}

static void
describe_tree (JsonBuilder *builder,
               GtkWidget *widget,
               GtkWidget *native,
               const graphene_point_t *origin,
               const graphene_rect_t *clip)
{
  graphene_rect_t box;

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_get_sensitive (widget) ||
      !gtk_widget_compute_bounds (widget, native, &box) ||
      !graphene_rect_intersection (&box, clip, &box))
    return;
  if (is_target (widget))
    {
      json_builder_begin_array (builder);
      json_builder_add_string_value (builder, G_OBJECT_TYPE_NAME (widget));
      json_builder_add_int_value (builder, (int) (origin->x + box.origin.x));
      json_builder_add_int_value (builder, (int) (origin->y + box.origin.y));
      json_builder_add_int_value (builder, (int) box.size.width);
      json_builder_add_int_value (builder, (int) box.size.height);
      json_builder_end_array (builder);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!GTK_IS_NATIVE (child))
      describe_tree (builder, child, native, origin, &box);
}

void
targets_describe (JsonBuilder *builder, GtkWindow *window)
{
  GtkWidget *popover = targets_find_popover (GTK_WIDGET (window));
  GtkWidget *native = popover != NULL ? popover : GTK_WIDGET (window);
  graphene_rect_t clip = GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (native),
                                             (float) gtk_widget_get_height (native));
  double x, y;

  gtk_native_get_surface_transform (GTK_NATIVE (native), &x, &y);
  for (GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (native)); GDK_IS_POPUP (surface);
       surface = gdk_popup_get_parent (GDK_POPUP (surface)))
    {
      x += gdk_popup_get_position_x (GDK_POPUP (surface));
      y += gdk_popup_get_position_y (GDK_POPUP (surface));
    }
  json_builder_begin_array (builder);
  describe_tree (builder, native, native, &GRAPHENE_POINT_INIT ((float) x, (float) y), &clip);
  json_builder_end_array (builder);
}

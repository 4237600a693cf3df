#include "audit.h"

#define BOUNDLESS 1e7F

typedef struct
{
  GtkWidget *native;    /* the window or popover that the walk is in */
  graphene_rect_t room; /* what can be seen of it from here, with scrolling */
  gboolean in_control;  /* whose parts are not counted */
  JsonArray *texts, *controls, *flaws;
} Walk;

/* Its text, or the first one inside it, or its tooltip; NULL for none. */
static const char *
find_name (GtkWidget *widget)
{
  const char *name = GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && name == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      name = find_name (child);
  return name != NULL ? name : gtk_widget_get_tooltip_text (widget);
}

static const char *
name_of (GtkWidget *widget)
{
  return find_name (widget) != NULL ? find_name (widget) : G_OBJECT_TYPE_NAME (widget);
}

static void
add_flaw (const Walk *walk, GtkWidget *widget, const char *what)
{
  g_autofree char *flaw = g_strdup_printf ("%s: %s", what, name_of (widget));

  json_array_add_string_element (walk->flaws, flaw);
}

static gboolean
breaks_inside_word (PangoLayout *layout)
{
  const char *text = pango_layout_get_text (layout);
  int n_attributes;
  const PangoLogAttr *attributes = pango_layout_get_log_attrs_readonly (layout, &n_attributes);

  for (int i = 1; i < pango_layout_get_line_count (layout); i++)
    {
      int start = pango_layout_get_line_readonly (layout, i)->start_index;

      if (!attributes[g_utf8_pointer_to_offset (text, text + start)].is_line_break)
        return TRUE;
    }
  return FALSE;
}

/* The user's own text may be of any length. A name is shortened in its middle, and a long run of
 * characters, such as a program, wraps at any of them. */
static void
check_label (const Walk *walk, GtkLabel *label)
{
  PangoLayout *layout = gtk_label_get_layout (label);

  json_array_add_string_element (walk->texts, gtk_label_get_text (label));
  if (gtk_label_get_wrap_mode (label) == PANGO_WRAP_CHAR)
    return;
  if (breaks_inside_word (layout))
    add_flaw (walk, GTK_WIDGET (label), "breaks inside a word");
  if (gtk_label_get_ellipsize (label) != PANGO_ELLIPSIZE_MIDDLE &&
      pango_layout_is_ellipsized (layout))
    add_flaw (walk, GTK_WIDGET (label), "cut short");
}

static void
check_inscription (const Walk *walk, GtkInscription *inscription)
{
  const char *text = gtk_inscription_get_text (inscription);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (inscription), text);
  g_autofree char *flaw = g_strconcat ("cut short: ", text, NULL);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  if (width > gtk_widget_get_width (GTK_WIDGET (inscription)))
    json_array_add_string_element (walk->flaws, flaw);
}

/* A list counts once, as does a spin button. The board and its bottles do not count. */
static gboolean
is_control (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_LIST_BOX_ROW (widget))
    return gtk_widget_has_css_class (parent, "navigation-sidebar");
  return GTK_IS_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) ||
         GTK_IS_SWITCH (widget) || GTK_IS_SCALE (widget) || GTK_IS_EDITABLE (widget) ||
         GTK_IS_DROP_DOWN (widget) || GTK_IS_TEXT_VIEW (widget) || GTK_IS_LIST_VIEW (widget);
}

static graphene_rect_t
find_scrolled_room (GtkScrolledWindow *scroller, graphene_rect_t box)
{
  GtkPolicyType across, down;

  gtk_scrolled_window_get_policy (scroller, &across, &down);
  if (across != GTK_POLICY_NEVER)
    graphene_rect_inset (&box, -BOUNDLESS, 0);
  if (down != GTK_POLICY_NEVER)
    graphene_rect_inset (&box, 0, -BOUNDLESS);
  return box;
}

static void
visit (Walk walk, GtkWidget *widget)
{
  graphene_rect_t box, inner;

  if (GTK_IS_NATIVE (widget))
    {
      walk.native = widget;
      walk.in_control = FALSE;
    }
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_compute_bounds (widget, walk.native, &box))
    return;
  if (GTK_IS_NATIVE (widget))
    walk.room = box;

  graphene_rect_inset_r (&box, 1, 1, &inner); /* for rounding */
  if ((GTK_IS_LABEL (widget) || GTK_IS_SCROLLED_WINDOW (widget) || is_control (widget)) &&
      !graphene_rect_contains_rect (&walk.room, &inner))
    add_flaw (&walk, widget, "out of sight");
  if (GTK_IS_LABEL (widget))
    check_label (&walk, GTK_LABEL (widget));
  if (GTK_IS_INSCRIPTION (widget))
    check_inscription (&walk, GTK_INSCRIPTION (widget));
  if (GTK_IS_SCROLLED_WINDOW (widget))
    walk.room = find_scrolled_room (GTK_SCROLLED_WINDOW (widget), box);
  if (!walk.in_control && is_control (widget))
    {
      json_array_add_string_element (walk.controls, name_of (widget));
      walk.in_control = TRUE;
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    visit (walk, child);
}

void
audit_describe (JsonBuilder *builder, GtkWindow *window)
{
  Walk walk = { .texts = json_array_new (),
                .controls = json_array_new (),
                .flaws = json_array_new () };
  g_autoptr (JsonObject) audit = json_object_new ();
  int least_width, dpi;

  visit (walk, GTK_WIDGET (window));
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL,
                      NULL);
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (window)), "gtk-xft-dpi", &dpi, NULL);
  json_object_set_array_member (audit, "texts", walk.texts);
  json_object_set_array_member (audit, "controls", walk.controls);
  json_object_set_array_member (audit, "flaws", walk.flaws);
  json_object_set_int_member (audit, "least_width", least_width);
  json_object_set_int_member (audit, "dpi", dpi / 1024);
  json_builder_add_value (builder, json_node_init_object (json_node_alloc (), audit));
}

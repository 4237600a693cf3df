#include "ui/arcade/rows.h"

#include "ui/shell/page/watch.h"
#include "ui/widgets/compat.h"

#define ROW_PADDING 4
#define RULER "0000000000"

typedef struct
{
  const ArcadeState *state;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  ArcadeCells cells;

  int width, height, row_height;
  double character_width;
  gsize anchor; /* the address at the top, which stays there when rows come and go */
  gsize anchor_row;
  gssize wanted;
  gboolean updating;
} ArcadeRowsPrivate;

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (ArcadeRows,
                                  arcade_rows,
                                  GTK_TYPE_WIDGET,
                                  G_ADD_PRIVATE (ArcadeRows)
                                      G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static ArcadeRowsPrivate *
get_private (gpointer self)
{
  return arcade_rows_get_instance_private (self);
}

const ArcadeState *
arcade_rows_get_state (ArcadeRows *self)
{
  return get_private (self)->state;
}

void
arcade_rows_put (ArcadeRows *self, const ArcadeCellsCell *cell)
{
  arcade_cells_put (&get_private (self)->cells, cell);
}

/* All that the program has touched, and what is being looked at. */
static gsize
get_last_address (const ArcadeState *state)
{
  const IntcodeMachine *machine = &arcade_state_get_game (state)->machine;
  ArcadeStateChoice choice = arcade_state_get_choice (state);

  return MIN (MAX (MAX (machine->size, machine->ip + INTCODE_MEMORY_PADDING),
                   choice.first + choice.count),
              INTCODE_ADDRESS_LIMIT) -
         1;
}

static double
choose_top (ArcadeRows *self)
{
  ArcadeRowsPrivate *priv = get_private (self);
  ArcadeRowsClass *class = ARCADE_ROWS_GET_CLASS (self);
  double top = gtk_adjustment_get_value (priv->adjustments[GTK_ORIENTATION_VERTICAL]);
  int rows_above = priv->height / priv->row_height / 3;
  double y;

  if (top > 0)
    top += ((double) class->find_row (self, priv->anchor) - (double) priv->anchor_row) *
           priv->row_height;
  if (priv->wanted < 0)
    return top;
  y = (double) class->find_row (self, priv->wanted) * priv->row_height;
  priv->wanted = -1;
  if (y >= top && y + priv->row_height <= top + priv->height)
    return top;
  return y - rows_above * priv->row_height;
}

static void
configure (GtkAdjustment *adjustment, double value, double length, double step, int page)
{
  /* Even setting the same value would cut a smooth scroll short. */
  if (value != gtk_adjustment_get_value (adjustment) ||
      MAX (length, page) != gtk_adjustment_get_upper (adjustment) ||
      page != gtk_adjustment_get_page_size (adjustment))
    gtk_adjustment_configure (adjustment, value, 0, MAX (length, page), step, page * 0.9, page);
}

static void
update (ArcadeRows *self)
{
  ArcadeRowsPrivate *priv = get_private (self);
  ArcadeRowsClass *class = ARCADE_ROWS_GET_CLASS (self);
  GtkAdjustment *across = priv->adjustments[GTK_ORIENTATION_HORIZONTAL];
  GtkAdjustment *down = priv->adjustments[GTK_ORIENTATION_VERTICAL];
  gsize rows, first;

  if (priv->updating || priv->height == 0)
    return;
  priv->updating = TRUE;
  class->arrange (self, (int) (priv->width / priv->character_width));
  rows = class->find_row (self, get_last_address (priv->state)) + 1;
  configure (down, choose_top (self), (double) rows * priv->row_height, priv->row_height,
             priv->height);

  first = (gsize) gtk_adjustment_get_value (down) / priv->row_height;
  arcade_cells_begin (&priv->cells);
  class->fill (self, first, MIN (first + priv->height / priv->row_height + 2, rows));
  arcade_cells_end (&priv->cells);
  priv->anchor = arcade_cells_get (&priv->cells, 0)->address;
  priv->anchor_row = class->find_row (self, priv->anchor);

  configure (across, gtk_adjustment_get_value (across), priv->cells.columns * priv->character_width,
             priv->character_width, priv->width);
  priv->updating = FALSE;
}

static void
refresh (ArcadeRows *self)
{
  if (get_private (self)->updating)
    return;
  update (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
arcade_rows_reveal (ArcadeRows *self, gsize address)
{
  get_private (self)->wanted = MIN (address, INTCODE_ADDRESS_LIMIT - 1);
  refresh (self);
}

static void
on_changed (ArcadeRows *self, SolventChanges changes)
{
  gssize address;

  if (!(changes & (ARCADE_CHANGED_TEXT | ARCADE_CHANGED_CHOICE)) ||
      !arcade_state_get_timeline (get_private (self)->state)->inspecting)
    return;
  address = ARCADE_ROWS_GET_CLASS (self)->follow (self, changes);
  if (address >= 0)
    arcade_rows_reveal (self, address);
  else
    refresh (self);
}

static void
arcade_rows_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ArcadeRowsPrivate *priv = get_private (widget);
  g_autoptr (PangoLayout) ruler = gtk_widget_create_pango_layout (widget, RULER);
  int ruler_width, row_height;

  pango_layout_get_pixel_size (ruler, &ruler_width, &row_height);
  row_height += ROW_PADDING;
  if (width != priv->width || height != priv->height || row_height != priv->row_height)
    {
      priv->width = width;
      priv->height = height;
      priv->row_height = row_height;
      priv->character_width = (double) MAX (ruler_width, 1) / strlen (RULER);
      update (ARCADE_ROWS (widget));
    }

  arcade_cells_place (&priv->cells, priv->character_width, row_height,
                      gtk_adjustment_get_value (priv->adjustments[GTK_ORIENTATION_HORIZONTAL]),
                      gtk_adjustment_get_value (priv->adjustments[GTK_ORIENTATION_VERTICAL]));
}

static gboolean
arcade_rows_query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  const ArcadeCellsCell *cell = arcade_cells_pick (&get_private (widget)->cells, x, y);

  gtk_tooltip_set_text (tooltip, cell != NULL ? cell->name : NULL);
  return cell != NULL && cell->name != NULL;
}

static void
choose (GtkWidget *widget, gsize from, gsize to)
{
  gtk_widget_activate_action (widget, "arcade.choose", "(uu)", (guint) MIN (from, to),
                              (guint) (MAX (from, to) - MIN (from, to) + 1));
}

static void
on_pressed (ArcadeRows *self, int presses, double x, double y, GtkEventController *gesture)
{
  ArcadeStateChoice choice = arcade_state_get_choice (get_private (self)->state);
  gboolean extends =
      choice.count > 0 && (gtk_event_controller_get_current_event_state (gesture) & GDK_SHIFT_MASK);
  const ArcadeCellsCell *cell = arcade_cells_pick (&get_private (self)->cells, x, y);
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_grab_focus (widget);
  if (cell != NULL && (cell->is_margin || presses == 2))
    gtk_widget_activate_action (widget, ARCADE_ROWS_GET_CLASS (self)->mark_action, "u",
                                (guint) cell->address);
  else if (cell != NULL)
    choose (widget, extends ? choice.first : cell->address, cell->address);
}

static gboolean
on_enter (GtkWidget *widget, GVariant *unused, gpointer data)
{
  ArcadeStateChoice choice = arcade_state_get_choice (get_private (widget)->state);

  return choice.count > 0 &&
         gtk_widget_activate_action (widget, ARCADE_ROWS_GET_CLASS (widget)->mark_action, "u",
                                     (guint) choice.first);
}

static gboolean
on_arrow (GtkWidget *widget, GVariant *way, gpointer data)
{
  const ArcadeRowsPrivate *priv = get_private (widget);
  ArcadeStateChoice choice = arcade_state_get_choice (priv->state);
  gssize address = (gssize) priv->anchor;
  int across, down, pages;

  g_variant_get (way, "(iii)", &across, &down, &pages);
  if (choice.count > 0)
    address =
        ARCADE_ROWS_GET_CLASS (widget)->move (ARCADE_ROWS (widget), choice.first, across,
                                              down + pages * (priv->height / priv->row_height));
  address = CLAMP (address, 0, (gssize) get_last_address (priv->state));
  choose (widget, address, address);
  arcade_rows_reveal (ARCADE_ROWS (widget), address);

  for (guint i = 0; i < priv->cells.count; i++)
    {
      const ArcadeCellsCell *cell = arcade_cells_get (&priv->cells, i);

      if (cell->address == (gsize) address && cell->name != NULL)
        solvent_compat_announce (widget, cell->name);
    }
  return TRUE;
}

static void
arcade_rows_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, get_private (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
arcade_rows_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GtkAdjustment *given = id <= PROP_VADJUSTMENT ? g_value_get_object (value) : NULL;

  if (given != NULL &&
      g_set_object (&get_private (object)->adjustments[id - PROP_HADJUSTMENT], given))
    g_signal_connect_object (given, "value-changed", G_CALLBACK (refresh), object,
                             G_CONNECT_SWAPPED);
}

static void
arcade_rows_dispose (GObject *object)
{
  ArcadeRowsPrivate *priv = get_private (object);

  priv->height = 0;
  arcade_cells_clear (&priv->cells);
  g_clear_object (&priv->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&priv->adjustments[GTK_ORIENTATION_VERTICAL]);
  G_OBJECT_CLASS (arcade_rows_parent_class)->dispose (object);
}

static void
arcade_rows_class_init (ArcadeRowsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = arcade_rows_get_property;
  object_class->set_property = arcade_rows_set_property;
  object_class->dispose = arcade_rows_dispose;
  widget_class->size_allocate = arcade_rows_size_allocate;
  widget_class->query_tooltip = arcade_rows_query_tooltip;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  gtk_widget_class_set_css_name (widget_class, "rows");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Return, 0, on_enter, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, on_arrow, "(iii)", -1, 0, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, on_arrow, "(iii)", 1, 0, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, on_arrow, "(iii)", 0, -1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, on_arrow, "(iii)", 0, 1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Up, 0, on_arrow, "(iii)", 0, 0, -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Down, 0, on_arrow, "(iii)", 0, 0, 1);
}

static void
arcade_rows_init (ArcadeRows *self)
{
  ArcadeRowsPrivate *priv = get_private (self);
  GtkGesture *click = gtk_gesture_click_new ();

  priv->wanted = -1;
  arcade_cells_init (&priv->cells, GTK_WIDGET (self));
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  g_object_set (self, "focusable", TRUE, "has-tooltip", TRUE, "overflow", GTK_OVERFLOW_HIDDEN,
                NULL);
  solvent_watch (GTK_WIDGET (self), (gconstpointer *) &priv->state, SOLVENT_WATCHER (on_changed));
}

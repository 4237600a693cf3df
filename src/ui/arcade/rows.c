/* A cell is a label from a pool, so that it has a style and a screen reader can read it. */
#include "ui/arcade/rows.h"

#include "ui/widgets/compat.h"
#include "ui/widgets/layout.h"

#define ROW_PADDING 4
#define RULER "0000000000"

typedef struct
{
  GtkWidget *label;
  ArcadeRowsCell cell; /* without its strings */
  char *name;
  char *classes;
  gboolean is_hidden; /* from a screen reader */
} Slot;

typedef struct
{
  const ArcadeState *state;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  GArray *slots;
  guint used;
  int columns; /* how far the widest row reaches */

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

static Slot *
get_slot (const ArcadeRowsPrivate *priv, guint index)
{
  return &g_array_index (priv->slots, Slot, index);
}

const ArcadeState *
arcade_rows_get_state (ArcadeRows *self)
{
  return get_private (self)->state;
}

/* Returns whether that changed it. */
static gboolean
keep_text (char **kept, const char *text)
{
  if (g_strcmp0 (*kept, text) == 0)
    return FALSE;
  g_free (*kept);
  *kept = g_strdup (text);
  return TRUE;
}

void
arcade_rows_put (ArcadeRows *self, const ArcadeRowsCell *cell)
{
  ArcadeRowsPrivate *priv = get_private (self);
  gboolean has_new_text;
  Slot *slot;

  if (priv->used == priv->slots->len)
    {
      g_array_append_vals (priv->slots, &(Slot){ gtk_label_new (NULL) }, 1);
      gtk_widget_set_parent (get_slot (priv, priv->used)->label, GTK_WIDGET (self));
    }
  slot = get_slot (priv, priv->used++);
  slot->cell = (ArcadeRowsCell){ cell->row, cell->column, cell->width, .address = cell->address,
                                 .is_margin = cell->is_margin };
  priv->columns = MAX (priv->columns, cell->column + cell->width);

  has_new_text = !g_str_equal (gtk_label_get_text (GTK_LABEL (slot->label)), cell->text);
  if (has_new_text)
    gtk_label_set_text (GTK_LABEL (slot->label), cell->text);
  if (keep_text (&slot->name, cell->name) || has_new_text)
    gtk_accessible_update_property (GTK_ACCESSIBLE (slot->label), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    cell->name != NULL ? cell->name : cell->text, -1);
  if (keep_text (&slot->classes, cell->classes))
    {
      g_auto (GStrv) classes = g_strsplit (cell->classes, " ", -1);

      gtk_widget_set_css_classes (slot->label, (const char **) classes);
      gtk_label_set_xalign (GTK_LABEL (slot->label),
                            gtk_widget_has_css_class (slot->label, "number") ? 1 : 0);
    }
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
  double top = gtk_adjustment_get_value (priv->adjustments[GTK_ORIENTATION_VERTICAL]) +
               ((double) class->find_row (self, priv->anchor) - (double) priv->anchor_row) *
                   priv->row_height;
  double y;

  if (priv->wanted < 0)
    return top;
  y = (double) class->find_row (self, priv->wanted) * priv->row_height;
  priv->wanted = -1;
  if (y >= top && y + priv->row_height <= top + priv->height)
    return top;
  return y - priv->height / 3 / priv->row_height * priv->row_height;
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

/* A cell with no name only repeats a part of one that has. */
static void
show_slot (Slot *slot, gboolean is_used)
{
  gboolean is_hidden = !is_used || slot->name == NULL;

  gtk_widget_set_child_visible (slot->label, is_used);
  if (is_hidden != slot->is_hidden)
    gtk_accessible_update_state (GTK_ACCESSIBLE (slot->label), GTK_ACCESSIBLE_STATE_HIDDEN,
                                 is_hidden, -1);
  slot->is_hidden = is_hidden;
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
  priv->used = priv->columns = 0;
  class->fill (self, first, MIN (first + priv->height / priv->row_height + 2, rows));
  for (guint i = 0; i < priv->slots->len; i++)
    show_slot (get_slot (priv, i), i < priv->used);
  priv->anchor = get_slot (priv, 0)->cell.address;
  priv->anchor_row = class->find_row (self, priv->anchor);

  configure (across, gtk_adjustment_get_value (across), priv->columns * priv->character_width,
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

void
arcade_rows_watch (ArcadeRows *self, ArcadeModel *model)
{
  get_private (self)->state = arcade_model_get_state (model);
  solvent_model_watch (SOLVENT_MODEL (model), SOLVENT_WATCHER (on_changed), self);
}

static void
arcade_rows_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ArcadeRowsPrivate *priv = get_private (widget);
  g_autoptr (PangoLayout) ruler = gtk_widget_create_pango_layout (widget, RULER);
  int ruler_width, row_height;
  double left, top;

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

  left = gtk_adjustment_get_value (priv->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  top = gtk_adjustment_get_value (priv->adjustments[GTK_ORIENTATION_VERTICAL]);
  for (guint i = 0; i < priv->used; i++)
    {
      const Slot *slot = get_slot (priv, i);
      int x = (int) (slot->cell.column * priv->character_width - left);
      int room =
          slot->cell.width > 0 ? (int) (slot->cell.width * priv->character_width) : width - x;

      solvent_layout_place (slot->label, x,
                            (int) ((gssize) slot->cell.row * row_height - (gssize) top),
                            MAX (room, solvent_layout_minimum_width (slot->label)), row_height);
    }
}

static const Slot *
find_slot (ArcadeRows *self, double x, double y)
{
  const ArcadeRowsPrivate *priv = get_private (self);
  GtkWidget *label = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  for (guint i = 0; i < priv->used; i++)
    if (get_slot (priv, i)->label == label)
      return get_slot (priv, i);
  return NULL;
}

static gboolean
arcade_rows_query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  const Slot *slot = find_slot (ARCADE_ROWS (widget), x, y);

  gtk_tooltip_set_text (tooltip, slot != NULL ? slot->name : NULL);
  return slot != NULL && slot->name != NULL;
}

static void
choose (GtkWidget *widget, gsize from, gsize to)
{
  gtk_widget_activate_action (widget, "arcade.choose", "(uu)", (guint) MIN (from, to),
                              (guint) (MAX (from, to) - MIN (from, to) + 1));
}

static void
on_clicked (ArcadeRows *self, int presses, double x, double y, GtkEventController *gesture)
{
  ArcadeStateChoice choice = arcade_state_get_choice (get_private (self)->state);
  gboolean extends =
      choice.count > 0 && (gtk_event_controller_get_current_event_state (gesture) & GDK_SHIFT_MASK);
  const Slot *slot = find_slot (self, x, y);
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_grab_focus (widget);
  if (slot != NULL && (slot->cell.is_margin || presses == 2))
    gtk_widget_activate_action (widget, ARCADE_ROWS_GET_CLASS (self)->mark_action, "u",
                                (guint) slot->cell.address);
  else if (slot != NULL)
    choose (widget, extends ? choice.first : slot->cell.address, slot->cell.address);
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

  for (guint i = 0; i < priv->used; i++)
    if (get_slot (priv, i)->cell.address == (gsize) address && get_slot (priv, i)->name != NULL)
      solvent_compat_announce (widget, get_slot (priv, i)->name);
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
slot_clear (gpointer data)
{
  Slot *slot = data;

  gtk_widget_unparent (slot->label);
  g_free (slot->name);
  g_free (slot->classes);
}

static void
arcade_rows_dispose (GObject *object)
{
  ArcadeRowsPrivate *priv = get_private (object);

  priv->used = priv->height = 0;
  g_clear_pointer (&priv->slots, g_array_unref);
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
  priv->slots = g_array_new (FALSE, FALSE, sizeof (Slot));
  g_array_set_clear_func (priv->slots, slot_clear);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_clicked), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  g_object_set (self, "focusable", TRUE, "has-tooltip", TRUE, "overflow", GTK_OVERFLOW_HIDDEN,
                NULL);
}

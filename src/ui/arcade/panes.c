#include "ui/arcade/panes.h"

#define GAME_SHARE 0.38
#define HANDLE_ROOM 8

struct _ArcadePanes
{
  SolventLayout parent_instance;

  gboolean positioned; /* the handle has had its first position, and only the user moves it now */
};

G_DEFINE_FINAL_TYPE (ArcadePanes, arcade_panes, SOLVENT_TYPE_LAYOUT)

static GtkPaned *
get_paned (GtkWidget *widget)
{
  return GTK_PANED (gtk_widget_get_first_child (widget));
}

/* The minimum is always that of the stacked layout, so that the window can shrink to it. */
static int
arcade_panes_get_minimum (GtkWidget *widget, GtkOrientation orientation)
{
  GtkWidget *game = gtk_paned_get_start_child (get_paned (widget));
  GtkWidget *inspector = gtk_paned_get_end_child (get_paned (widget));

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return MAX (solvent_layout_minimum_width (game), solvent_layout_minimum_width (inspector));
  return solvent_layout_minimum_height (game, 0) + solvent_layout_minimum_height (inspector, 0) +
         (gtk_widget_get_visible (inspector) ? HANDLE_ROOM : 0);
}

static void
arcade_panes_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ArcadePanes *self = ARCADE_PANES (widget);
  GtkPaned *paned = get_paned (widget);
  GtkWidget *inspector = gtk_paned_get_end_child (paned);
  gboolean wide = width >= solvent_layout_minimum_width (gtk_paned_get_start_child (paned)) +
                               HANDLE_ROOM + solvent_layout_minimum_width (inspector);
  GtkOrientation orientation = wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;

  if (gtk_widget_get_visible (inspector) &&
      (!self->positioned || orientation != gtk_orientable_get_orientation (GTK_ORIENTABLE (paned))))
    {
      gtk_orientable_set_orientation (GTK_ORIENTABLE (paned), orientation);
      /* A GtkPaned scales its position when its size changes, so set the size first. */
      solvent_layout_place (GTK_WIDGET (paned), 0, 0, width, height);
      gtk_paned_set_position (paned, (int) ((wide ? width : height) * GAME_SHARE));
      self->positioned = TRUE;
    }
  solvent_layout_place (GTK_WIDGET (paned), 0, 0, width, height);
}

static void
arcade_panes_class_init (ArcadePanesClass *klass)
{
  SOLVENT_LAYOUT_CLASS (klass)->get_minimum = arcade_panes_get_minimum;
  GTK_WIDGET_CLASS (klass)->size_allocate = arcade_panes_size_allocate;
}

/* A GtkPaned would take F8, which is Step, to focus its handle. Shift+F8 still does that. */
static void
arcade_panes_init (ArcadePanes *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_F8, 0),
                                                        gtk_named_action_new ("arcade.next-step")));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

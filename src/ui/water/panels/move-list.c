#include "ui/water/panels/move-list.h"

#include "core/water/page/state.h"
#include "core/water/rules/rules.h"
#include "core/water/wording/wording.h"
#include "ui/shell/page/watch.h"
#include "ui/water/common/chip.h"
#include "ui/water/common/style.h"
#include "ui/widgets/compat.h"

#include <glib/gi18n.h>

#define CONTEXT_ROWS 2 /* kept in view after the present move */

struct _WaterMoveList
{
  AdwBin parent_instance;

  const WaterState *state;
  GtkListView *view;
  GtkSingleSelection *selection;
  GtkStringList *words;
  GByteArray *colours; /* by row */
  gboolean updating;

  /* What the rows were made from. */
  gboolean stale;
  WaterPalette palette;
  gboolean symbols;
  gboolean pegs;
};

G_DEFINE_FINAL_TYPE (WaterMoveList, water_move_list, ADW_TYPE_BIN)

static void
fill (WaterMoveList *self)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  const WaterSolution *moves = scene->moves;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) rows = NULL;
  WaterLevel level = scene->position;

  g_byte_array_set_size (self->colours, moves != NULL ? moves->n_moves + 1 : 0);
  for (guint i = 0; moves != NULL && i < moves->n_moves; i++)
    {
      g_autofree char *words = water_wording_move (scene->document, &level, moves->moves[i]);

      g_strv_builder_add (builder, words);
      self->colours->data[i] = water_rules_pouring_colour (&level, moves->moves[i].from);
      water_rules_pour (&level, moves->moves[i]);
    }
  if (moves != NULL)
    {
      gboolean reveals = moves->status == WATER_STATUS_REVEAL;

      g_strv_builder_add (builder, reveals ? _ ("A hidden colour shows") : _ ("Sorted"));
      self->colours->data[moves->n_moves] = reveals ? WATER_HIDDEN : WATER_EMPTY;
    }

  rows = g_strv_builder_end (builder);
  solvent_compat_reset_scroll (self->view);
  gtk_string_list_splice (self->words, 0, g_list_model_get_n_items (G_LIST_MODEL (self->words)),
                          (const char *const *) rows);
}

static void
update (WaterMoveList *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  gboolean symbols = water_style_get (scene).symbols;

  self->stale |= (changes & WATER_CHANGED_MOVES) != 0;
  if (scene->document->mode != WATER_MODE_FOLLOW)
    return;

  self->updating = TRUE;
  if (self->stale || self->symbols != symbols || self->pegs != scene->document->pegs ||
      memcmp (self->palette.swatches, scene->document->palette.swatches,
              sizeof self->palette.swatches) != 0)
    {
      self->stale = FALSE;
      self->symbols = symbols;
      self->pegs = scene->document->pegs;
      self->palette = scene->document->palette;
      fill (self);
    }
  if (scene->moves != NULL && gtk_single_selection_get_selected (self->selection) != scene->step)
    {
      gboolean onward = scene->step > gtk_single_selection_get_selected (self->selection);

      gtk_single_selection_set_selected (self->selection, scene->step);
      solvent_compat_scroll_to (
          self->view, MIN (scene->step + (onward ? CONTEXT_ROWS : 0), scene->moves->n_moves));
    }
  self->updating = FALSE;
}

static void
on_selected (WaterMoveList *self)
{
  guint row = gtk_single_selection_get_selected (self->selection);

  if (self->updating || row == GTK_INVALID_LIST_POSITION)
    return;
  gtk_widget_activate_action (GTK_WIDGET (self), "water.step", "u", row);
  gtk_widget_activate_action (GTK_WIDGET (self), "page.focus", NULL);
}

static void
on_setup (WaterMoveList *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *number = g_object_new (GTK_TYPE_LABEL, "width-chars", 3, "xalign", 1.0, NULL);

  gtk_widget_set_css_classes (number, (const char *[]){ "dim-label", "numeric", NULL });
  gtk_box_append (GTK_BOX (row), number);
  gtk_box_append (GTK_BOX (row), water_chip_new (20));
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode",
                                               PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL));
  gtk_list_item_set_child (item, row);
}

static void
on_bind (WaterMoveList *self, GtkListItem *item)
{
  guint position = gtk_list_item_get_position (item);
  WaterColour colour = self->colours->data[position];
  GtkWidget *number = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *chip = gtk_widget_get_next_sibling (number);
  g_autofree char *text = g_strdup_printf ("%u", position + 1);

  gtk_label_set_text (GTK_LABEL (number), position + 1 < self->colours->len ? text : "");
  water_chip_show (chip, water_state_get_scene (self->state), colour);
  gtk_widget_set_opacity (chip, colour != WATER_EMPTY);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (chip)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static void
water_move_list_finalize (GObject *object)
{
  g_byte_array_unref (WATER_MOVE_LIST (object)->colours);
  G_OBJECT_CLASS (water_move_list_parent_class)->finalize (object);
}

static void
water_move_list_class_init (WaterMoveListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = water_move_list_finalize;
}

static void
water_move_list_init (WaterMoveList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), self);
  self->colours = g_byte_array_new ();
  self->words = gtk_string_list_new (NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->words));
  gtk_single_selection_set_autoselect (self->selection, FALSE);
  g_signal_connect_swapped (self->selection, "selection-changed", G_CALLBACK (on_selected), self);

  self->view = GTK_LIST_VIEW (gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), factory));
  gtk_widget_set_css_classes (GTK_WIDGET (self->view),
                              (const char *[]){ "navigation-sidebar", "water-moves", NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Moves"), -1);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                   "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
  SOLVENT_WATCH (self, update);
}

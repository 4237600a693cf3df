#include "ui/water/panels/move-list.h"

#include "core/water/document/play.h"
#include "core/water/page/state.h"
#include "core/water/rules/rules.h"
#include "core/water/wording/wording.h"
#include "ui/shell/page/watch.h"
#include "ui/water/common/chip.h"
#include "ui/water/common/style.h"
#include "ui/widgets/compat.h"

#include <glib/gi18n.h>

#define CONTEXT_ROWS 2 /* kept in view after the present move */

typedef struct
{
  WaterColour colour;
  char *move; /* "12 → 13", or NULL in the last row */
  char *load; /* or what comes at the end */
} Row;

struct _WaterMoveList
{
  AdwBin parent_instance;

  const WaterState *state;
  GtkListView *view;
  GtkSingleSelection *selection;
  GtkStringList *words; /* each row, for a screen reader */
  GArray *rows;
  gboolean updating;

  /* What the rows were made from. */
  gboolean stale;
  WaterPalette palette;
  gboolean symbols;
  gboolean pegs;
};

G_DEFINE_FINAL_TYPE (WaterMoveList, water_move_list, ADW_TYPE_BIN)

static void
clear_row (Row *row)
{
  g_free (row->move);
  g_free (row->load);
}

static Row
make_last_row (const WaterScene *scene, const WaterLevel *end)
{
  if (water_rules_is_sorted (end))
    return (Row){ WATER_EMPTY, NULL, g_strdup (_ ("Sorted")) };
  if (scene->counts.hidden > 0 && !water_advice_is_lost (scene->advice))
    return (Row){ WATER_HIDDEN, NULL, g_strdup (_ ("A hidden colour shows")) };
  return (Row){ WATER_EMPTY, NULL, g_strdup ("…") };
}

static void
fill (WaterMoveList *self)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = NULL;
  WaterLevel level;
  Row row;

  water_play_get_base (scene->document, &level);
  g_array_set_size (self->rows, 0);
  for (guint i = 0; i < scene->n_steps; i++)
    {
      WaterPour pour = water_scene_get_pour (scene, &level, i);
      g_autofree char *spoken = water_wording_pour (scene->document, &level, pour);

      row = (Row){ water_rules_pouring_colour (&level, pour.move.from),
                   g_strdup_printf ("%u → %u", pour.move.from + 1, pour.move.to + 1),
                   water_wording_load (&scene->document->palette, &level, pour) };
      g_array_append_val (self->rows, row);
      g_strv_builder_add (builder, spoken);
      water_play_apply (&level, pour);
    }
  row = make_last_row (scene, &level);
  g_array_append_val (self->rows, row);
  g_strv_builder_add (builder, row.load);

  words = g_strv_builder_end (builder);
  solvent_compat_reset_scroll (self->view);
  gtk_string_list_splice (self->words, 0, g_list_model_get_n_items (G_LIST_MODEL (self->words)),
                          (const char *const *) words);
}

static void
update (WaterMoveList *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  gboolean symbols = water_style_get (scene).symbols;

  self->stale |= (changes & (WATER_CHANGED_MOVES | WATER_CHANGED_SEARCH)) != 0;
  if (scene->document->mode != WATER_MODE_FOLLOW || !gtk_widget_get_mapped (GTK_WIDGET (self)))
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
  if (gtk_single_selection_get_selected (self->selection) != scene->n_made)
    {
      guint before = gtk_single_selection_get_selected (self->selection);
      gboolean back = before != GTK_INVALID_LIST_POSITION && scene->n_made < before;

      gtk_single_selection_set_selected (self->selection, scene->n_made);
      solvent_compat_scroll_to (self->view,
                                MIN (scene->n_made + (back ? 0 : CONTEXT_ROWS), scene->n_steps));
    }
  self->updating = FALSE;
}

static void
on_map (WaterMoveList *self)
{
  update (self, WATER_CHANGED_MOVES);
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
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "width-chars", 7, "xalign", 0.0, "css-classes",
                                (const char *[]){ "numeric", NULL }, NULL));
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                "width-chars", 12, "hexpand", TRUE, "xalign", 0.0, "css-classes",
                                (const char *[]){ "dim-label", NULL }, NULL));
  gtk_list_item_set_child (item, row);
}

static void
on_bind (WaterMoveList *self, GtkListItem *item)
{
  guint position = gtk_list_item_get_position (item);
  const Row *row = &g_array_index (self->rows, Row, position);
  GtkWidget *box = gtk_list_item_get_child (item), *number = gtk_widget_get_first_child (box);
  GtkWidget *chip = gtk_widget_get_next_sibling (number),
            *move = gtk_widget_get_next_sibling (chip);
  g_autofree char *text = g_strdup_printf ("%u", position + 1);

  gtk_label_set_text (GTK_LABEL (number), row->move != NULL ? text : "");
  water_chip_show (chip, water_state_get_scene (self->state), row->colour);
  gtk_widget_set_opacity (chip, row->colour != WATER_EMPTY);
  gtk_label_set_text (GTK_LABEL (move), row->move != NULL ? row->move : "");
  gtk_widget_set_visible (move, row->move != NULL);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), row->load);
  gtk_accessible_update_property (GTK_ACCESSIBLE (move), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_string_object_get_string (gtk_list_item_get_item (item)), -1);
}

static void
water_move_list_finalize (GObject *object)
{
  g_array_unref (WATER_MOVE_LIST (object)->rows);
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
  g_signal_connect (self, "map", G_CALLBACK (on_map), NULL);
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_array_set_clear_func (self->rows, (GDestroyNotify) clear_row);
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

#include "ui/water/dialogs/levels-dialog.h"

#include "core/water/generate/deal.h"
#include "core/water/page/best-results.h"
#include "core/water/wording/obstacle-wording.h"
#include "ui/water/common/model.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/settings.h"

#include <glib/gi18n.h>

/* The levels never end, so the list runs this far each way from the next one. */
#define LEVELS_AHEAD 30
#define LEVELS_BEHIND 500

#define NUMBER_KEY "water-level-number"

/* "5 Colours · Curtain" */
static char *
describe_level (guint number)
{
  WaterRecipe recipe = water_deal_get_numbered (number);
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%u Colour", "%u Colours", recipe.n_colours), recipe.n_colours);
  if (recipe.hidden)
    g_string_append_printf (text, " · %s", _ ("Hidden Layers"));
  WATER_FOR_EACH (appearance, recipe.appearances)
    g_string_append_printf (text, " · %s", water_obstacle_wording_name (appearance));
  return g_string_free (text, FALSE);
}

static void
on_chosen (GtkWidget *row, SolventPage *page)
{
  water_model_deal_numbered (WATER_MODEL (solvent_page_get_model (page)),
                             GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), NUMBER_KEY)));
  solvent_dialog_close (row);
}

static void
add_mark (GtkWidget *row, const char *icon_name, const char *meaning, const char *style)
{
  GtkWidget *mark =
      g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "tooltip-text", meaning, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (mark), GTK_ACCESSIBLE_PROPERTY_LABEL, meaning,
                                  -1);
  gtk_widget_add_css_class (mark, style);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), mark);
}

static GtkWidget *
row_new (guint number, WaterBestResult best, gboolean is_next)
{
  g_autofree char *title = g_strdup_printf (_ ("Level %u"), number);
  g_autofree char *level = describe_level (number), *result = water_best_results_describe (best);
  g_autofree char *subtitle = g_strjoin ("\n", level, result, NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title,
                                 "subtitle", subtitle, "activatable", TRUE, NULL);

  g_object_set_data (G_OBJECT (row), NUMBER_KEY, GUINT_TO_POINTER (number));
  if (water_best_results_is_perfect (best))
    add_mark (row, "starred-symbolic", _ ("The fewest moves, with no hint"), "warning");
  else if (best.n_moves > 0)
    add_mark (row, "object-select-symbolic", _ ("Won"), "success");
  else if (is_next)
    add_mark (row, "media-playback-start-symbolic", _ ("Next Level"), "accent");
  return row;
}

/* A list scrolls to its focus only once it has been laid out. */
static gboolean
focus_once_placed (GtkWidget *row, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_grab_focus (row);
  return G_SOURCE_REMOVE;
}

void
water_levels_dialog_present (GtkWidget *page)
{
  g_autoptr (GVariant) results =
      g_settings_get_value (solvent_settings_get (), "water-best-results");
  guint next = g_settings_get_uint (solvent_settings_get (), "water-next-level");
  GtkWidget *sheet = adw_preferences_page_new (), *group = adw_preferences_group_new ();

  for (guint number = MAX (next, LEVELS_BEHIND + 1) - LEVELS_BEHIND; number < next + LEVELS_AHEAD;
       number++)
    {
      GtkWidget *row = row_new (number, water_best_results_get (results, number), number == next);

      g_signal_connect_object (row, "activated", G_CALLBACK (on_chosen), page, 0);
      if (number == next)
        gtk_widget_add_tick_callback (row, focus_once_placed, NULL, NULL);
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row);
    }
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (sheet), ADW_PREFERENCES_GROUP (group));
  solvent_dialog_present (page, _ ("Levels"), sheet, 420, 620);
}

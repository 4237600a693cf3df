#include "core/water/page/summary.h"

#include "core/water/rules/rules.h"
#include "core/water/wording/chance-wording.h"

#include <glib/gi18n.h>

/* Each run of a colour that lies on another takes about one move, and a hidden layer is taken for a
 * run of its own. Balls move singly. Some moves only make room, and more so with balls. */
static guint
guess_moves_left (const WaterLevel *position)
{
  guint count = 0;

  for (guint i = 0; i < position->n_bottles; i++)
    {
      const WaterBottle *bottle = &position->bottles[i];
      gboolean is_mixed = FALSE;

      for (guint j = 1; j < bottle->height; j++)
        {
          gboolean starts_run =
              bottle->layers[j] != bottle->layers[j - 1] || bottle->layers[j] == WATER_HIDDEN;

          is_mixed |= starts_run;
          count += position->rule == WATER_RULE_BALL ? is_mixed : starts_run;
        }
    }
  return count + count / (position->rule == WATER_RULE_BALL ? 2 : 8);
}

WaterSummaryProgress
water_summary_get_progress (const WaterScene *scene)
{
  WaterSummaryProgress progress = { scene->moves != NULL ? scene->n_steps : 0,
                                    scene->counts.hidden > 0 };

  if (progress.is_rough)
    {
      WaterLevel end = scene->position;

      for (guint i = 0; scene->moves != NULL && i < scene->moves->n_moves; i++)
        water_rules_pour (&end, scene->moves->moves[i]);
      progress.n_steps = scene->n_steps + MAX (guess_moves_left (&end), 1);
    }
  if (progress.n_steps > 0)
    progress.fraction = (double) scene->n_made / progress.n_steps;
  return progress;
}

char *
water_summary_count_steps (const WaterScene *scene)
{
  WaterSummaryProgress progress = water_summary_get_progress (scene);
  guint step = scene->n_made + 1;

  if (water_rules_is_sorted (&scene->shown))
    return g_strdup (_ ("Done"));
  if (progress.n_steps == 0)
    return g_strdup_printf (_ ("Step %u"), step);
  return g_strdup_printf (progress.is_rough ? _ ("Step %u of about %u") : _ ("Step %u of %u"), step,
                          progress.n_steps);
}

static char *
remark_on_moves (const WaterScene *scene)
{
  const WaterSolution *moves = scene->moves;
  const char *chance = water_chance_wording_say (scene->advice->chance);
  guint n_played = scene->document->played.n_pours;

  if (scene->counts.hidden > 0 || moves == NULL)
    return g_strdup (chance != NULL && water_retry_has_habits (scene->document) ? chance : "");
  if (moves->shortest && n_played > 0 && moves->n_moves > 0)
    return g_strdup_printf (_ ("Shortest from step %u"), n_played + 1);
  if (moves->shortest)
    return g_strdup (n_played == 0 ? _ ("Proved shortest") : "");
  return moves->lower_bound > 0
             ? g_strdup_printf (_ ("It takes at least %u"), n_played + moves->lower_bound)
             : g_strdup ("");
}

static char *
remark_on_play (const WaterScene *scene)
{
  const WaterSolution *par = scene->advice->par;
  g_autofree char *hints = water_summary_count_hints (scene);
  g_autofree char *unknown = water_summary_count_unknown (scene);
  g_autofree char *fewest = NULL;
  GString *text = g_string_new (unknown);

  if (par != NULL && par->status == WATER_STATUS_SOLVED)
    fewest = g_strdup_printf (par->shortest ? _ ("The fewest possible is %u")
                                            : _ ("The fewest found is %u"),
                              par->n_moves);
  if (fewest != NULL)
    g_string_append_printf (text, "%s%s.", text->len > 0 ? " " : "", fewest);
  if (hints != NULL)
    g_string_append_printf (text, "%s%s.", text->len > 0 ? " " : "", hints);
  return g_string_free (text, FALSE);
}

char *
water_summary_remark (const WaterScene *scene)
{
  if (scene->document->mode != WATER_MODE_PLAY)
    return remark_on_moves (scene);
  return scene->won ? g_strdup ("") : remark_on_play (scene);
}

char *
water_summary_count_hints (const WaterScene *scene)
{
  guint count = scene->document->played.n_hints;

  return count > 0 ? g_strdup_printf (ngettext ("%u hint used", "%u hints used", count), count)
                   : NULL;
}

char *
water_summary_count_unknown (const WaterScene *scene)
{
  guint unknown = scene->counts.hidden, known = scene->n_remembered;
  GString *text = g_string_new (NULL);

  if (unknown > 0)
    g_string_append_printf (
        text, ngettext ("%u layer is still unknown.", "%u layers are still unknown.", unknown),
        unknown);
  if (unknown > 0 && known > 0)
    g_string_append_c (text, ' ');
  if (known > 0)
    g_string_append_printf (
        text,
        ngettext ("%u hatched layer is known from an earlier try or from the counts.",
                  "%u hatched layers are known from an earlier try or from the counts.", known),
        known);
  return g_string_free (text, FALSE);
}

char *
water_summary_describe_progress (const WaterScene *scene)
{
  guint made = scene->n_made;

  if (scene->document->mode == WATER_MODE_EDIT)
    return g_strdup (_ ("Being edited"));
  if (water_rules_is_sorted (&scene->shown))
    return g_strdup_printf (ngettext ("Sorted in %u move", "Sorted in %u moves", made), made);
  if (scene->document->mode == WATER_MODE_FOLLOW && scene->moves != NULL &&
      scene->moves->status == WATER_STATUS_SOLVED)
    return g_strdup_printf (_ ("Moves made: %u of %u"), made, scene->n_steps);
  if (scene->lost && water_advice_is_lost_mid_game (scene->advice))
    return g_strdup (_ ("Lost position"));
  if (scene->lost && water_document_has_note (scene->document, WATER_NOTE_NO_EMPTY_BOTTLE))
    return g_strdup (_ ("No empty bottle"));
  if (scene->document->played.resumed.is_set)
    return g_strdup (_ ("Under way"));
  if (made > 0)
    return g_strdup_printf (_ ("Moves made: %u"), made);
  return g_strdup (scene->lost ? _ ("No solution") : _ ("Not started"));
}

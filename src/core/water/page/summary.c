#include "core/water/page/summary.h"

#include "core/water/rules/rules.h"
#include "core/water/wording/wording.h"

#include <glib/gi18n.h>

static WaterSummaryLength
no_length (const char *text, const char *remark)
{
  return (WaterSummaryLength){ -1, text, g_strdup (remark) };
}

/* @solution is NULL where there is none yet. */
static WaterSummaryLength
length_of (const WaterSolution *solution, const char *remark)
{
  g_autofree char *verdict = NULL;

  if (solution == NULL)
    return no_length (NULL, remark);
  if (solution->status == WATER_STATUS_UNSOLVABLE)
    return no_length (_ ("No solution"), remark);
  if (solution->status == WATER_STATUS_LIMIT)
    return no_length (_ ("Not known"), remark);
  if (solution->status == WATER_STATUS_REVEAL)
    return (WaterSummaryLength){ solution->n_moves, NULL,
                                 g_strdup (_ ("To uncover the next hidden layer")) };
  if (!solution->shortest && solution->lower_bound == 0)
    return (WaterSummaryLength){ solution->n_moves, NULL, g_strdup (remark) };
  verdict =
      solution->shortest ? g_strdup (_ ("Proved shortest")) : water_wording_verdict (solution);
  return (WaterSummaryLength){ solution->n_moves, NULL, g_strjoin (". ", verdict, remark, NULL) };
}

/* NULL where the moves count from the start, and none are better. */
static char *
remark_on_solution (const WaterScene *scene)
{
  const WaterSolution *better = water_advice_get_better (scene->advice);
  guint played = scene->document->played.n_pours;

  if (better != NULL)
    return g_strdup_printf (ngettext ("Go back to the first step for a solution in %u move",
                                      "Go back to the first step for a solution in %u moves",
                                      better->n_moves),
                            better->n_moves);
  if (scene->document->played.resumed.is_set)
    return g_strdup (_ ("From a later picture"));
  if (played == 0)
    return NULL;
  return g_strdup_printf (
      ngettext ("After the %u move played", "After the %u moves played", played), played);
}

WaterSummaryLength
water_summary_get_solution (const WaterScene *scene)
{
  const WaterAdvice *advice = scene->advice;
  g_autofree char *remark = remark_on_solution (scene);

  if (scene->question.open && scene->moves == NULL)
    return no_length (_ ("A colour is needed"), remark);
  if (water_advice_is_lost_mid_game (advice))
    return no_length (_ ("Lost position"), remark);
  if (water_advice_is_lost (advice))
    return no_length (water_document_has_note (scene->document, WATER_NOTE_NO_EMPTY_BOTTLE)
                          ? _ ("No empty bottle")
                          : _ ("No solution"),
                      remark);
  if (scene->moves != NULL)
    return length_of (scene->moves, remark);
  if (advice->cancelled)
    return no_length (_ ("Cancelled"), remark);
  return length_of (water_advice_is_final (advice) ? advice->plan->solution : NULL, remark);
}

WaterSummaryLength
water_summary_get_fewest (const WaterScene *scene)
{
  if (water_level_count (&scene->document->level, WATER_HIDDEN) > 0)
    return no_length (_ ("Not known"), _ ("Layers are hidden"));
  return length_of (scene->advice->par, NULL);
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
  guint made = scene->document->played.n_pours + scene->step;

  if (scene->document->mode == WATER_MODE_EDIT)
    return g_strdup (_ ("Being edited"));
  if (water_rules_is_sorted (&scene->shown))
    return g_strdup_printf (ngettext ("Sorted in %u move", "Sorted in %u moves", made), made);
  if (scene->document->mode == WATER_MODE_FOLLOW && scene->moves != NULL &&
      scene->moves->status == WATER_STATUS_SOLVED)
    return g_strdup_printf (_ ("Moves made: %u of %u"), made,
                            scene->document->played.n_pours + scene->moves->n_moves);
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

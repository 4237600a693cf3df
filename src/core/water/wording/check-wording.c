#include "core/water/wording/check-wording.h"

#include "core/water/wording/wording.h"

#include <glib/gi18n.h>

const char *
water_check_wording_get_code (const WaterCheck *check)
{
  static const char *const codes[] = {
    [WATER_CHECK_SHORTEST] = "shortest",     [WATER_CHECK_LONGER] = "longer",
    [WATER_CHECK_SORTS] = "sorts",           [WATER_CHECK_HIDDEN] = "hidden",
    [WATER_CHECK_UNFINISHED] = "unfinished", [WATER_CHECK_LOSES] = "loses",
    [WATER_CHECK_ILLEGAL] = "illegal",
  };

  return codes[check->verdict];
}

static char *
describe_illegal (const WaterCheck *check, const WaterDocument *document)
{
  WaterMove move = check->moves[check->n_legal];
  guint step = check->n_legal + 1;
  g_autofree char *refusal = NULL;
  WaterLevel position;

  water_check_get_position (check, document, check->n_legal, &position);
  if (MAX (move.from, move.to) >= position.n_bottles)
    return g_strdup_printf (_ ("Move %u names a bottle that this level does not have"), step);
  if (move.from == move.to)
    return g_strdup_printf (_ ("Move %u pours bottle %u onto itself"), step, move.from + 1);
  refusal = water_wording_refusal (&position, &document->palette, move);
  /* Translators: the reason follows, such as "Bottle 3 is full". */
  return g_strdup_printf (_ ("Move %u, from %u onto %u, is illegal. %s"), step, move.from + 1,
                          move.to + 1, refusal);
}

/* NULL where no loss was proved. */
static char *
describe_loss (const WaterCheck *check)
{
  if (check->unsolvable)
    return g_strdup (_ ("The level has no solution, whatever the moves"));
  if (check->losing_step > 0)
    return g_strdup_printf (_ ("Move %u loses the level"), check->losing_step);
  if (check->lost_by_step > 0)
    return g_strdup_printf (_ ("The level is lost by move %u, or before"), check->lost_by_step);
  return NULL;
}

char *
water_check_wording_verdict (const WaterCheck *check, const WaterDocument *document)
{
  guint n = check->n_moves;

  switch (check->verdict)
    {
    case WATER_CHECK_SHORTEST:
      return g_strdup_printf (ngettext ("Sorted in %u move, which is the shortest",
                                        "Sorted in %u moves, which is the shortest", n),
                              n);
    case WATER_CHECK_LONGER:
      return g_strdup_printf (
          check->lower_bound == check->fewest
              ? ngettext ("Sorted in %u move, %u more than the shortest",
                          "Sorted in %u moves, %u more than the shortest", n)
              : ngettext ("Sorted in %u move, at least %u more than the shortest",
                          "Sorted in %u moves, at least %u more than the shortest", n),
          n, n - check->fewest);
    case WATER_CHECK_SORTS:
      return g_strdup_printf (ngettext ("Sorted in %u move", "Sorted in %u moves", n), n);
    case WATER_CHECK_HIDDEN:
      if (check->n_legal < n)
        return g_strdup_printf (_ ("Move %u depends on a hidden layer; those before it are legal"),
                                check->n_legal + 1);
      return g_strdup (_ ("The moves are legal, as far as the known layers show"));
    case WATER_CHECK_UNFINISHED:
      return g_strdup (_ ("The moves are legal, but do not sort the level"));
    case WATER_CHECK_LOSES:
      return describe_loss (check);
    default:
      return describe_illegal (check, document);
    }
}

char *
water_check_wording_step (const WaterCheck *check, const WaterDocument *document, guint n_made)
{
  g_autofree char *words = NULL;
  WaterLevel position;

  if (n_made == check->n_moves)
    return g_strdup (_ ("After the last move"));
  if (n_made == check->n_legal)
    return g_strdup_printf (_ ("Before move %u, where the check stops"), n_made + 1);
  water_check_get_position (check, document, n_made, &position);
  words = water_wording_move (document, &position, check->moves[n_made]);
  return g_strdup_printf (_ ("Step %u of %u: %s"), n_made + 1, check->n_moves, words);
}

static char *
describe_other_game (const WaterCheck *check)
{
  const char *rule = water_level_rule_to_string (check->rule);

  if (check->flipped && check->other_rule)
    return g_strdup_printf (
        _ ("The moves do sort the level with every bottle upside down, under the rule “%s”"), rule);
  if (check->flipped)
    return g_strdup (_ ("The moves do sort the level with every bottle upside down"));
  return g_strdup_printf (_ ("The moves do sort the level under the rule “%s”"), rule);
}

static char *
describe_best (const WaterCheck *check)
{
  guint n = check->fewest;

  if (check->lower_bound == n)
    return g_strdup_printf (
        ngettext ("The shortest solution has %u move", "The shortest solution has %u moves", n), n);
  return g_strdup_printf (_ ("The shortest solution has between %u and %u moves"),
                          check->lower_bound, n);
}

GStrv
water_check_wording_details (const WaterCheck *check)
{
  GPtrArray *details = g_ptr_array_new ();
  char *loss = check->verdict == WATER_CHECK_ILLEGAL ? describe_loss (check) : NULL;

  if (check->sorts_otherwise)
    g_ptr_array_add (details, describe_other_game (check));
  if (loss != NULL)
    g_ptr_array_add (details, loss);
  if (check->wasting_step > 0)
    g_ptr_array_add (details,
                     g_strdup_printf (_ ("Move %u is the first that no shortest solution makes"),
                                      check->wasting_step));
  if (check->n_left > 0)
    g_ptr_array_add (details,
                     g_strdup_printf (ngettext ("%u more move would sort it",
                                                "%u more moves would sort it", check->n_left),
                                      check->n_left));
  if (check->has_solution && check->verdict != WATER_CHECK_SHORTEST)
    g_ptr_array_add (details, describe_best (check));
  if (check->goes_on)
    g_ptr_array_add (
        details, g_strdup (_ ("The list goes on from the position reached, not from the start")));
  if (check->from_zero)
    g_ptr_array_add (details, g_strdup (_ ("The list counts bottles from 0, and Solvent from 1")));
  g_ptr_array_add (details, NULL);
  return (GStrv) g_ptr_array_free (details, FALSE);
}

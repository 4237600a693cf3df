#include "core/water/page/best-results.h"

#include <glib/gi18n.h>

WaterBestResult
water_best_results_get (GVariant *results, guint number)
{
  WaterBestResult result;
  GVariantIter entries;
  guint key;

  g_variant_iter_init (&entries, results);
  while (g_variant_iter_next (&entries, "{u(uuu)}", &key, &result.n_moves, &result.n_hints,
                              &result.fewest))
    if (key == number)
      return result;
  return (WaterBestResult){ 0 };
}

static GVariant *
replace (GVariant *results, guint number, WaterBestResult result)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, g_variant_get_type (results));
  for (gsize i = 0; i < g_variant_n_children (results); i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (results, i);
      guint key;

      g_variant_get_child (entry, 0, "u", &key);
      if (key != number)
        g_variant_builder_add_value (&builder, entry);
    }
  g_variant_builder_add (&builder, "{u(uuu)}", number, result.n_moves, result.n_hints,
                         result.fewest);
  return g_variant_builder_end (&builder);
}

GVariant *
water_best_results_add (GVariant *results, const WaterScene *scene)
{
  const WaterPlayed *played = &scene->document->played;
  const WaterSolution *par = scene->advice->par;
  guint number = scene->document->deal.number;
  WaterBestResult before, best;

  if (!scene->won || number == 0 || played->resumed.is_set)
    return NULL;
  best = before = water_best_results_get (results, number);
  if (best.n_moves == 0 || played->n_hints < best.n_hints ||
      (played->n_hints == best.n_hints && scene->n_made < best.n_moves))
    best = (WaterBestResult){ scene->n_made, played->n_hints, best.fewest };
  if (par != NULL && par->status == WATER_STATUS_SOLVED && par->shortest)
    best.fewest = par->n_moves;
  return memcmp (&best, &before, sizeof best) != 0 ? replace (results, number, best) : NULL;
}

gboolean
water_best_results_is_perfect (WaterBestResult result)
{
  return result.n_moves > 0 && result.n_moves == result.fewest && result.n_hints == 0;
}

char *
water_best_results_describe (WaterBestResult result)
{
  GString *text;

  if (result.n_moves == 0)
    return NULL;
  text = g_string_new (NULL);
  g_string_printf (text, ngettext ("Won in %u move", "Won in %u moves", result.n_moves),
                   result.n_moves);
  if (result.fewest > 0 && result.fewest < result.n_moves)
    g_string_append_printf (g_string_append (text, " · "), _ ("%u would do"), result.fewest);
  if (result.n_hints > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            ngettext ("%u hint used", "%u hints used", result.n_hints),
                            result.n_hints);
  return g_string_free (text, FALSE);
}

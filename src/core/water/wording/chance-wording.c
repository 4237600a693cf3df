#include "core/water/wording/chance-wording.h"

#include <glib/gi18n.h>

static const struct
{
  const char *code, *words;
} outlooks[WATER_N_OUTLOOKS] = {
  { "very-unlikely", N_ ("A win is very unlikely") }, { "unlikely", N_ ("A win is unlikely") },
  { "even", N_ ("The chances are about even") },      { "likely", N_ ("A win is likely") },
  { "very-likely", N_ ("A win is very likely") },     { "certain", N_ ("A win is certain") },
};

const char *
water_chance_wording_say (double chance)
{
  return chance == WATER_CHANCE_UNKNOWN
             ? NULL
             : water_chance_wording_outlook (water_chance_get_outlook (chance));
}

const char *
water_chance_wording_code (double chance)
{
  return outlooks[water_chance_get_outlook (chance)].code;
}

const char *
water_chance_wording_outlook (WaterOutlook outlook)
{
  return _ (outlooks[outlook].words);
}

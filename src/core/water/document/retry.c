#include "core/water/document/retry.h"

#include "core/water/document/play.h"
#include "core/water/rules/rules.h"

gboolean
water_retry_has_habits (const WaterDocument *document)
{
  gboolean hides = water_level_count (&document->level, WATER_HIDDEN) > 0;

  for (guint i = 0; i < document->level.n_bottles; i++)
    hides |= document->learned[i] != 0;
  return hides && !water_document_has_secrets (document);
}

guint
water_retry_count_undos (const WaterDocument *document, WaterHabits habits)
{
  return water_retry_has_habits (document)
             ? habits.n_undos - MIN (document->played.n_undone, habits.n_undos)
             : 0;
}

void
water_retry_begin (WaterDocument *document, WaterHabits habits)
{
  water_play_restart (document);
  document->played.n_undone = 0;
  if (!water_retry_has_habits (document))
    return;
  memcpy (document->played.unchecked, document->learned, sizeof document->learned);
  if (habits.deals_again)
    water_retry_forget (document);
}

gboolean
water_retry_is_unchecked (const WaterDocument *document)
{
  for (guint i = 0; i < document->level.n_bottles; i++)
    if (document->played.unchecked[i] & document->learned[i])
      return TRUE;
  return FALSE;
}

gboolean
water_retry_find_check (const WaterDocument *document,
                        const WaterMove *later,
                        guint *n_later,
                        guint *bottle)
{
  g_autoptr (WaterDocument) old = NULL; /* has learned nothing in this try */
  guint16 at_start[WATER_MAX_BOTTLES], marks[WATER_MAX_BOTTLES];

  if (!water_retry_is_unchecked (document))
    return FALSE;
  old = water_document_copy (document);
  for (guint i = 0; i < old->level.n_bottles; i++)
    old->learned[i] &= old->played.unchecked[i];
  old->played.n_pours = 0;
  water_play_find_remembered (old, NULL, 0, at_start);
  old->played.n_pours = document->played.n_pours;

  for (guint made = 0; made <= *n_later; made++)
    {
      water_play_find_remembered (old, later, made, marks);
      for (guint i = 0; i < old->level.n_bottles; i++)
        if (__builtin_popcount (marks[i]) < __builtin_popcount (at_start[i]))
          {
            *n_later = made;
            *bottle = i;
            return TRUE;
          }
    }
  return FALSE;
}

void
water_retry_confirm (WaterDocument *document)
{
  memset (document->played.unchecked, 0, sizeof document->played.unchecked);
}

static void
hide_again (WaterDocument *document, guint index, guint16 layers)
{
  WaterBottle *bottle = &document->level.bottles[index];

  /* Of a bottle that was covered, how full it is was learned too. */
  if (layers != 0 && layers + 1u == 1u << bottle->height &&
      (water_rules_get_closed (&document->level) & WATER_BIT (index)))
    {
      bottle->height = bottle->capacity;
      layers = (1u << bottle->height) - 1;
    }
  WATER_FOR_EACH (j, layers & ((1u << bottle->height) - 1))
    bottle->layers[j] = WATER_HIDDEN;
  document->learned[index] &= ~layers;
}

void
water_retry_forget (WaterDocument *document)
{
  g_autoptr (WaterDocument) before = water_document_copy (document);
  guint16 unseen[WATER_MAX_BOTTLES] = { 0 };

  /* What has not shown in this try was deduced from the earlier ones. Draining shifts the marks. */
  if (document->level.rule != WATER_RULE_DRAIN)
    water_play_find_remembered (document, NULL, 0, unseen);
  for (guint i = 0; i < document->level.n_bottles; i++)
    hide_again (document, i, document->learned[i] & (document->played.unchecked[i] | unseen[i]));

  water_retry_confirm (document);
  water_play_restart (document);
  for (guint i = 0; i < before->played.n_pours; i++)
    if (water_play_pour (document, before->played.pours[i].move) == 0)
      break;
}

gboolean
water_retry_is_new_deal (const WaterDocument *document, const WaterDocument *picture)
{
  gboolean alike = picture->level.n_bottles == document->level.n_bottles;

  for (guint i = 0; alike && i < picture->level.n_bottles; i++)
    alike = picture->level.bottles[i].capacity == document->level.bottles[i].capacity;
  return alike && water_retry_is_unchecked (document) && !picture->picture.misread &&
         water_level_count (&picture->level, WATER_HIDDEN) > 0;
}

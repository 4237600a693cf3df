#include "core/water/text/reading.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

WaterReading *
water_reading_new_flawed (char *flaw, const char *position, int doubt)
{
  WaterReading *self = g_new0 (WaterReading, 1);

  self->fit = WATER_FIT_FLAWED;
  self->flaw = flaw;
  self->position = position;
  self->doubt = doubt;
  return self;
}

void
water_reading_free (WaterReading *self)
{
  g_clear_pointer (&self->text, g_ref_string_release);
  g_strfreev (self->names);
  g_free (self->family);
  g_free (self->flaw);
  g_free (self);
}

GPtrArray *
water_reading_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) water_reading_free);
}

gboolean
water_reading_is_valid (const WaterReading *self)
{
  return self != NULL && self->fit == WATER_FIT_VALID;
}

gboolean
water_reading_is_settled (const WaterReading *self)
{
  return self != NULL && self->is_usual && (self->fit == WATER_FIT_VALID || self->has_slip);
}

gboolean
water_reading_is_puzzle (const WaterReading *self)
{
  for (guint i = 0; water_reading_is_valid (self) && i < self->level.n_bottles; i++)
    for (guint j = 1; j < self->level.bottles[i].height; j++)
      if (self->level.bottles[i].layers[j] != self->level.bottles[i].layers[0])
        return TRUE;
  return FALSE;
}

guint
water_reading_count_empty_bottles (const WaterReading *self)
{
  guint count = 0;

  for (guint i = 0; i < self->level.n_bottles; i++)
    count += self->level.bottles[i].height == 0;
  return count;
}

static void
note_rival (WaterReading *self, const WaterReading *rival)
{
  if (self->flaw != NULL ||
      (rival->flaw == NULL && memcmp (&self->level, &rival->level, sizeof self->level) == 0))
    return;

  if (rival->flaw != NULL)
    self->flaw = g_strdup (rival->flaw);
  else if (self->position != rival->position)
    self->flaw = g_strdup (_ ("This line may be a title or a bottle. Start a title with “# ”, or "
                              "list the bottles as JSON"));
  else
    self->flaw = g_strdup (_ ("This can be read as two different levels. Put each bottle on a "
                              "line, with commas between its layers and “-” for each empty slot"));
  self->position = MIN (self->position, rival->position);
}

void
water_reading_offer (WaterReading **best, WaterReading *other, int doubt)
{
  g_autoptr (WaterReading) worse = other;
  int lead;

  if (other == NULL)
    return;
  other->doubt += doubt;
  lead = *best == NULL ? 1 : water_reading_is_valid (other) - water_reading_is_valid (*best);
  if (lead == 0)
    lead = (*best)->doubt - other->doubt;

  if (lead > 0)
    worse = *best, *best = other;
  else if (lead == 0 && water_reading_is_valid (other))
    note_rival (*best, other);
}

WaterDocument *
water_reading_to_document (const WaterReading *self, GError **error)
{
  g_autoptr (WaterDocument) document = g_new0 (WaterDocument, 1);

  if (self->flaw != NULL)
    {
      solvent_error_set_at (error, SOLVENT_ERROR_BAD_INPUT, self->text, self->position, "%s",
                            self->flaw);
      return NULL;
    }
  for (guint i = 0; self->names[i] != NULL; i++)
    if (!water_palette_set_name (&document->palette, i + 1, self->names[i], error))
      return NULL;
  water_palette_paint (&document->palette, 1);
  document->level = self->level;
  document->text.listed_top_first = self->top_first;
  document->text.assumptions = self->notes;
  return g_steal_pointer (&document);
}

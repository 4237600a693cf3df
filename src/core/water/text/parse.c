#include "core/water/text/parse.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

WaterParse *
water_parse_new (WaterContext *context, char *flaw, const char *position, int cost)
{
  WaterParse parse = { water_context_ref (context), WATER_FIT_FLAWED, cost, flaw, position };

  return g_memdup2 (&parse, sizeof parse);
}

void
water_parse_free (WaterParse *self)
{
  water_context_unref (self->context);
  g_free (self->flaw);
  g_free (self);
}

GPtrArray *
water_parse_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) water_parse_free);
}

guint
water_parse_list_count (GPtrArray *list, gboolean (*matches) (const WaterParse *parse))
{
  guint count = 0;

  for (guint i = 0; i < list->len; i++)
    count += matches (list->pdata[i]);
  return count;
}

gboolean
water_parse_is_valid (const WaterParse *self)
{
  return self != NULL && self->fit == WATER_FIT_VALID;
}

gboolean
water_parse_is_puzzle (const WaterParse *self)
{
  for (guint i = 0; water_parse_is_valid (self) && i < self->level.n_bottles; i++)
    for (guint j = 1; j < self->level.bottles[i].height; j++)
      if (self->level.bottles[i].layers[j] != self->level.bottles[i].layers[0])
        return TRUE;
  return FALSE;
}

gboolean
water_parse_is_settled (const WaterParse *self)
{
  return self != NULL && self->is_regular && (self->fit == WATER_FIT_VALID || self->has_typo);
}

guint
water_parse_count_empty_bottles (const WaterParse *self)
{
  guint count = 0;

  for (guint i = 0; i < self->level.n_bottles; i++)
    count += self->level.bottles[i].height == 0;
  return count;
}

static void
note_tie (WaterParse *self, const WaterParse *other)
{
  if (self->flaw != NULL ||
      (other->flaw == NULL && memcmp (&self->level, &other->level, sizeof self->level) == 0))
    return;

  if (other->flaw != NULL)
    self->flaw = g_strdup (other->flaw);
  else if (self->position != other->position)
    self->flaw = g_strdup (_ ("This line may be a title or a bottle. Start a title with “# ”, or "
                              "list the bottles as JSON"));
  else
    self->flaw = g_strdup (_ ("This can be read as two different levels. Put each bottle on a "
                              "line, with commas between its layers and “-” for each empty slot"));
  self->position = MIN (self->position, other->position);
}

void
water_parse_offer (WaterParse **best, WaterParse *other, int cost)
{
  g_autoptr (WaterParse) worse = other;
  int lead;

  if (other == NULL)
    return;
  other->cost += cost;
  lead = *best == NULL ? 1 : water_parse_is_valid (other) - water_parse_is_valid (*best);
  if (lead == 0)
    lead = (*best)->cost - other->cost;

  if (lead > 0)
    worse = *best, *best = other;
  else if (lead == 0 && water_parse_is_valid (other))
    note_tie (*best, other);
}

/* A palette takes no heed of case, so the capital of a letter in both cases gets a prime. */
static char *
name_colour (const WaterParse *self, const WaterWord *word)
{
  for (guint other = 1; other <= self->n_colours; other++)
    if (self->colours[other]->folded == word->folded &&
        strcmp (word->text, self->colours[other]->text) < 0)
      return g_strconcat (word->text, "′", NULL);
  return g_strdup (word->text);
}

WaterDocument *
water_parse_to_document (const WaterParse *self, GError **error)
{
  g_autoptr (WaterDocument) document = g_new0 (WaterDocument, 1);

  if (self->flaw != NULL)
    {
      solvent_error_set_at (error, SOLVENT_ERROR_BAD_INPUT, self->context->text, self->position,
                            "%s", self->flaw);
      return NULL;
    }
  for (guint colour = 1; colour <= self->n_colours; colour++)
    {
      g_autofree char *name = name_colour (self, self->colours[colour]);

      if (!water_palette_set_name (&document->palette, colour, name, error))
        return NULL;
    }
  water_palette_paint (&document->palette, 1);
  document->level = self->level;
  document->text.listed_top_first = self->top_first;
  document->text.assumptions = self->notes;
  return g_steal_pointer (&document);
}

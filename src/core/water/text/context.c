#include "core/water/text/context.h"

#include "core/base/error.h"
#include "core/water/rules/colour-name.h"
#include "core/water/rules/palette.h"

#include <glib/gi18n.h>

/* Work is counted, not timed, so that a text gets the same answer on every computer. */
#define MAX_WORK 150000000
#define WORK_BETWEEN_CHECKS 100000

WaterContext *
water_context_new (const char *text, SolventBudget *budget)
{
  WaterContext *self = g_atomic_rc_box_new0 (WaterContext);

  self->text = g_strdup (text);
  self->scratch = g_string_new (NULL);
  self->budget = budget;
  self->words = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  self->strings = g_string_chunk_new (1024);
  return self;
}

WaterContext *
water_context_ref (WaterContext *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
context_clear (gpointer data)
{
  WaterContext *self = data;

  g_free (self->text);
  g_string_free (self->scratch, TRUE);
  g_clear_error (&self->error);
  g_hash_table_unref (self->words);
  g_string_chunk_free (self->strings);
}

void
water_context_unref (WaterContext *self)
{
  g_atomic_rc_box_release_full (self, context_clear);
}

gboolean
water_context_spend (WaterContext *self, guint64 work)
{
  gboolean is_due =
      self->work == 0 || self->work % WORK_BETWEEN_CHECKS + work >= WORK_BETWEEN_CHECKS;

  self->work += work;
  if (self->error != NULL)
    return FALSE;
  if (self->work > MAX_WORK)
    return solvent_error_set (&self->error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("Solvent gave up looking for a level in so much text. Keep only "
                                 "the level in it, or fewer levels"));
  return !is_due || self->budget == NULL || solvent_budget_check (self->budget, &self->error);
}

static const char *
find_stem (WaterContext *self, const char *name)
{
  SolventLexer lexer = solvent_lexer_start (name, SOLVENT_LEXER_CAMEL_CASE);
  g_autoptr (GString) stem = g_string_new (NULL);

  while (solvent_lexer_next (&lexer))
    if (lexer.token.kind == SOLVENT_TOKEN_WORD && lexer.token.length > 1)
      g_string_append_len (stem, lexer.token.start, lexer.token.length);
  return g_string_chunk_insert_const (self->strings, g_string_ascii_down (stem)->str);
}

const WaterWord *
water_context_get_word (WaterContext *self, const char *text)
{
  WaterWord *word = g_hash_table_lookup (self->words, text);
  g_autofree char *folded = NULL;
  gsize length = strlen (text);

  water_context_spend (self, word != NULL
                                 ? 3 + length
                                 : 200 + 20 * MIN (length, WATER_MAX_NAME_BYTES) + 10 * length);
  if (word != NULL)
    return word;

  word = g_new0 (WaterWord, 1);
  word->text = word->folded = word->stem = g_string_chunk_insert (self->strings, text);
  g_hash_table_insert (self->words, (char *) word->text, word);
  /* A word that is too long to be a name means nothing. As a colour, it is refused later. */
  if (length > WATER_MAX_NAME_BYTES)
    return word;

  folded = water_colour_name_fold (text);
  word->folded = g_string_chunk_insert_const (self->strings, folded);
  word->stem = find_stem (self, text);
  word->key = water_vocabulary_classify_key (text);
  word->is_letter = g_utf8_strlen (text, -1) == 1;
  word->is_hidden = g_str_equal (text, "?");
  word->is_gap = water_palette_word_is_empty (text);
  word->says_empty = water_vocabulary_says_empty (text);
  word->looks_empty = water_vocabulary_looks_empty (text);
  word->names_colour = water_colour_name_to_rgb (text, NULL);
  word->looks_like_colour =
      word->names_colour || word->is_letter || water_vocabulary_read_number (text, NULL);
  return word;
}

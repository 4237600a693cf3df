#include "core/water/document/assumptions.h"

#include "core/base/text.h"

#include <glib/gi18n.h>

gboolean
water_assumptions_has (const WaterAssumptions *self, WaterNote note)
{
  return self->set >> note & 1;
}

void
water_assumptions_add (WaterAssumptions *self, WaterNote note)
{
  self->set |= 1U << note;
}

void
water_assumptions_remove (WaterAssumptions *self, WaterNote note)
{
  self->set &= ~(1U << note);
}

static void
quote (WaterQuote to, const char *text)
{
  g_autofree char *excerpt = solvent_text_excerpt (text, text + strlen (text));
  const char *end;

  g_strlcpy (to, excerpt, sizeof (WaterQuote));
  g_utf8_validate (to, -1, &end);
  to[end - to] = '\0';
}

void
water_assumptions_add_word (WaterAssumptions *self, const char *word)
{
  water_assumptions_add (self, WATER_NOTE_EMPTY_WORD);
  quote (self->word, word);
}

void
water_assumptions_add_line (WaterAssumptions *self, const char *line)
{
  if (!water_assumptions_has (self, WATER_NOTE_SKIPPED_LINE))
    quote (self->line, line);
  water_assumptions_add (self, WATER_NOTE_SKIPPED_LINE);
}

static void
add_quoted_key (WaterAssumptions *self, const WaterQuote key)
{
  water_assumptions_add (self, WATER_NOTE_IGNORED_KEYS);
  for (guint i = 0; i < MIN (self->n_keys, WATER_MAX_NOTED_KEYS); i++)
    if (g_str_equal (self->keys[i], key))
      return;
  if (self->n_keys < WATER_MAX_NOTED_KEYS)
    g_strlcpy (self->keys[self->n_keys], key, sizeof (WaterQuote));
  self->n_keys = MIN (self->n_keys, WATER_MAX_NOTED_KEYS) + 1;
}

void
water_assumptions_add_key (WaterAssumptions *self, const char *key)
{
  WaterQuote quoted;

  quote (quoted, key);
  add_quoted_key (self, quoted);
}

void
water_assumptions_add_keys_of (WaterAssumptions *self, const WaterAssumptions *other)
{
  for (guint i = 0; i < MIN (other->n_keys, WATER_MAX_NOTED_KEYS); i++)
    add_quoted_key (self, other->keys[i]);
  self->n_keys = MAX (self->n_keys, other->n_keys);
}

const char *
water_assumptions_get_code (WaterNote note)
{
  static const char *const codes[] = {
    [WATER_NOTE_NO_EMPTY_BOTTLE] = "no-empty-bottle",
    [WATER_NOTE_IGNORED_KEYS] = "ignored-keys",
    [WATER_NOTE_SKIPPED_LINE] = "skipped-line",
    [WATER_NOTE_EMPTY_WORD] = "empty-word",
    [WATER_NOTE_IGNORED_CASE] = "ignored-case",
    [WATER_NOTE_ADDED_BOTTLES] = "added-bottles",
    [WATER_NOTE_ONE_LIST] = "one-list",
    [WATER_NOTE_COLUMNS] = "columns",
    [WATER_NOTE_BOTTOM_FIRST] = "bottom-first",
    [WATER_NOTE_LOST_STEP] = "lost-step",
  };

  return codes[note];
}

static char *
describe_keys (const WaterAssumptions *self)
{
  g_autoptr (GString) keys = g_string_new (NULL);

  for (guint i = 0; i < self->n_keys; i++)
    g_string_append_printf (keys, "%s%s", i > 0 ? ", " : "",
                            i < WATER_MAX_NOTED_KEYS ? self->keys[i] : "…");
  return g_strdup_printf (ngettext ("Left out a key that may be a rule: %s",
                                    "Left out keys that may be rules: %s", self->n_keys),
                          keys->str);
}

char *
water_assumptions_describe (const WaterAssumptions *self, WaterNote note)
{
  switch (note)
    {
    case WATER_NOTE_NO_EMPTY_BOTTLE:
      return g_strdup (_ ("This file lists no empty bottle; many tools leave them out"));
    case WATER_NOTE_IGNORED_KEYS:
      return describe_keys (self);
    case WATER_NOTE_SKIPPED_LINE:
      return g_strdup_printf (_ ("Did not take “%s” as part of the level"), self->line);
    case WATER_NOTE_EMPTY_WORD:
      return g_strdup_printf (_ ("Read “%s” as empty, not as a colour"), self->word);
    case WATER_NOTE_IGNORED_CASE:
      return g_strdup (_ ("Read a letter as one colour, whether capital or small"));
    case WATER_NOTE_ADDED_BOTTLES:
      return g_strdup_printf (
          ngettext ("Added %u empty bottle that the file counts but does not list",
                    "Added %u empty bottles that the file counts but does not list", self->n_added),
          self->n_added);
    case WATER_NOTE_ONE_LIST:
      return g_strdup (_ ("Cut one long list into bottles of equal size"));
    case WATER_NOTE_COLUMNS:
      return g_strdup (_ ("Read each column as a bottle"));
    case WATER_NOTE_LOST_STEP:
      return g_strdup (_ ("Back at the first move: your step was saved without its moves, so that "
                          "position is not known"));
    default:
      return g_strdup (_ ("Read bottom first; the file does not show which end is the top"));
    }
}

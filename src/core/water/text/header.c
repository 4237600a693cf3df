#include "core/water/text/header.h"

/* A number that is further than this above the bottles listed is no count of them. */
#define MAX_UNLISTED 5
#define MAX_PROSE_BYTES 400

gboolean
water_header_take_order (WaterHeader *self, const char *prose)
{
  WaterOrder order = water_order_read (prose);

  self->order = water_order_combine (self->order, order);
  return order > WATER_ORDER_UNCLEAR;
}

static gboolean
take_number (WaterSetting *setting, const WaterWord *key, const char *value)
{
  if (!water_vocabulary_read_number (value, &setting->value))
    return FALSE;
  setting->key = key->text;
  return TRUE;
}

gboolean
water_header_take_setting (WaterHeader *self, const WaterWord *key, const char *value)
{
  /* "Tube 1: 3" is a bottle, and "tube: 1" names one. */
  if (strpbrk (key->text, "0123456789") != NULL ||
      water_vocabulary_means (key->text, WATER_MEANING_BOTTLE))
    return FALSE;

  switch (key->key)
    {
    case WATER_KEY_RULE:
      return water_level_rule_from_string (value, &self->rule) && (self->has_rule = TRUE);
    case WATER_KEY_ORDER:
      return water_header_take_order (self, value);
    case WATER_KEY_CAPACITY:
      /* "size" or "height" may be meant otherwise, so they give way to the plain word. */
      return (g_str_equal (key->text, "capacity") ||
              g_strcmp0 (self->capacity.key, "capacity") != 0) &&
             take_number (&self->capacity, key, value);
    case WATER_KEY_BOTTLES:
      return take_number (&self->n_bottles, key, value);
    case WATER_KEY_EMPTY_BOTTLES:
      return take_number (&self->n_empty, key, value);
    default:
      return FALSE;
    }
}

/* "capacity: 4", "rule ball" or "2 empty tubes", or several in a row. */
static gboolean
take_phrase (WaterHeader *self, WaterSpan phrase, WaterContext *context)
{
  g_autoptr (GPtrArray) array = water_span_split_words (phrase, " \t:=", context);
  const WaterWord **words = (const WaterWord **) array->pdata;
  gboolean value_first = array->len > 0 && g_ascii_isdigit (*words[0]->text), taken = FALSE;
  guint n_keyed = value_first ? array->len : MAX (array->len, 1) - 1;

  for (guint start = value_first, end; start < n_keyed; start = end + 1)
    {
      g_autoptr (GString) key = g_string_new (NULL);

      for (end = start; end < n_keyed && !water_vocabulary_read_number (words[end]->text, NULL);
           end++)
        g_string_append_printf (key, end > start ? " %s" : "%s", words[end]->text);
      taken |= water_header_take_setting (self, water_context_get_word (context, key->str),
                                          words[value_first ? start - 1 : end]->text);
    }
  return taken;
}

gboolean
water_header_take_line (WaterHeader *self, WaterSpan line, WaterContext *context)
{
  g_autoptr (GArray) array = water_span_split (line, ",;()|");
  const WaterSpan *phrases = (const WaterSpan *) array->data;
  gboolean taken = FALSE;

  if (line.first == line.end || line.end[-1].start - line.first->start >= MAX_PROSE_BYTES)
    return FALSE;
  /* A spreadsheet puts the key and the value into two cells. */
  if (array->len > 1)
    taken = water_header_take_setting (self, water_span_to_word (phrases[0], context),
                                       water_span_to_word (phrases[1], context)->text);
  for (guint i = 0; i < array->len; i++)
    taken |= take_phrase (self, phrases[i], context);
  return taken;
}

gboolean
water_header_take_numbers (WaterHeader *self, WaterSpan text)
{
  WaterHeader more = *self;

  for (const SolventToken *token = text.first; token < text.end; token++)
    {
      if (solvent_lexer_is_sign (token, ",;\t"))
        continue;
      /* In "N=5" the letter says nothing for sure. */
      if (token + 2 < text.end && token->kind == SOLVENT_TOKEN_WORD && token->length == 1 &&
          token[1].kind == '=' && token[1].n_spaces + token[2].n_spaces == 0)
        token += 2;
      if (token->kind != SOLVENT_TOKEN_NUMBER || token->length > 4 ||
          more.n_numbers == WATER_MAX_HEADER_NUMBERS)
        return FALSE;
      more.numbers[more.n_numbers++] = g_ascii_strtoull (token->start, NULL, 10);
    }
  if (more.n_numbers == self->n_numbers)
    return FALSE;
  *self = more;
  return TRUE;
}

/* Removes the largest of the bare numbers from @least to @most. Returns it, or 0. */
static guint
remove_number (WaterHeader *self, guint least, guint most)
{
  guint *found = NULL, value;

  for (guint *number = self->numbers; number < self->numbers + self->n_numbers; number++)
    if (*number >= least && *number <= most && (found == NULL || *number > *found))
      found = number;
  if (found == NULL)
    return 0;
  value = *found;
  *found = self->numbers[--self->n_numbers];
  return value;
}

/* Tools put the numbers in any order, so each is known by what it equals: the capacity, all the
 * bottles, those that are filled, the colours, or those that are empty. Removes those that are. */
static guint
explain_numbers (WaterHeader *self, const WaterLevel *listed, guint n_colours, guint n_empty)
{
  guint n = listed->n_bottles, capacity = water_level_usual_capacity (listed);
  gboolean has_capacity = remove_number (self, capacity, capacity) > 0, has_filled;
  guint total = n_empty > 0 ? remove_number (self, n, n) : 0, unlisted = 0;

  if (total == 0 && (total = remove_number (self, n + 1, n + MAX_UNLISTED)) > 0)
    unlisted = total - n;
  has_filled = remove_number (self, n - n_empty, n - n_empty) > 0;
  has_filled |= remove_number (self, n_colours, n_colours) > 0;

  if (n_empty + unlisted > 0)
    remove_number (self, n_empty + unlisted, n_empty + unlisted);
  else if (has_filled || (has_capacity && capacity == n))
    unlisted = remove_number (self, 1, 3);
  /* A header with one number most often gives the number of bottles. So take it as that, though it
   * equals the capacity, where the level has no room otherwise. */
  else if (has_capacity && self->n_numbers == 0 && capacity > n && capacity <= n + 2 &&
           water_level_count (listed, WATER_EMPTY) == 0)
    unlisted = capacity - n;
  return unlisted;
}

guint
water_header_count_unlisted (const WaterHeader *self,
                             const WaterLevel *listed,
                             guint n_colours,
                             guint *n_stray)
{
  WaterHeader rest = *self;
  guint n_empty = 0, unlisted;

  for (guint i = 0; i < listed->n_bottles; i++)
    n_empty += listed->bottles[i].height == 0;
  unlisted = explain_numbers (&rest, listed, n_colours, n_empty);
  *n_stray = rest.n_numbers;

  if (self->n_bottles.value > listed->n_bottles)
    unlisted = self->n_bottles.value - listed->n_bottles;
  else if (self->n_empty.value > 0 && n_empty == 0)
    unlisted = self->n_empty.value;
  else if (self->n_made > listed->n_bottles && n_empty == 0)
    unlisted = self->n_made - listed->n_bottles;
  return unlisted <= MAX_UNLISTED ? unlisted : 0;
}

#include "core/water/text/hints.h"

#include "core/water/text/words.h"

/* A number that is further than this above the bottles listed is no count of them. */
#define MAX_UNLISTED 5
#define MAX_PROSE_BYTES 400

/* A key is known by its words, so "tubeSize", "TUBE_SIZE" and "size of tubes" are one. It takes
 * the last of these meanings that any word has, and is unknown if any word is. */
static const struct
{
  WaterKey key;
  const char *words;
} vocabulary[] = {
  { WATER_KEY_HARMLESS,
    "num number nb nr no count total amount of the in each with level levels lvl stage puzzle game "
    "board grid map state row rows col cols columns width min minimum optimal best is has sep "
    "initial init start const let var val int final static public private self this mut" },
  { WATER_KEY_CONTENTS, "color colors colour colours content contents liquid liquids water waters "
                        "fluid fluids values items blocks cells data layout list" },
  { WATER_KEY_SETTINGS, "config configuration settings options params parameters rules" },
  { WATER_KEY_BOTTLES,
    "bottle bottles tube tubes vial vials flask flasks glass glasses cup cups jar jars beaker "
    "beakers container containers stack stacks flaschen" },
  { WATER_KEY_CAPACITY, "capacity capacities cap height heights depth size sizes volume length "
                        "slots layers segments units balls per max" },
  { WATER_KEY_EMPTY_BOTTLES, "empty empties spare free extra" },
  { WATER_KEY_ORDER, "order" },
  { WATER_KEY_RULE, "rule" },
  { WATER_KEY_HARMLESS,
    "id uid uuid index idx name names title label author description desc comment note notes "
    "version schema format seed difficulty date created updated at source url tags position pos "
    "par score stars filled full meta metadata" },
  { WATER_KEY_ASIDE, "solution solutions move moves steps path history hint hints answer expected "
                     "goal target solved solvable end result palette legend" },
};

WaterKey
water_hints_classify (const char *key)
{
  g_autoptr (GPtrArray) words = water_words_split_name (key);
  gsize last = 0;

  for (guint i = 0; i < words->len; i++)
    {
      gsize found = 0;

      if (strlen (words->pdata[i]) == 1)
        continue;
      while (found < G_N_ELEMENTS (vocabulary) &&
             !water_words_is_among (words->pdata[i], vocabulary[found].words))
        found++;
      if (found == G_N_ELEMENTS (vocabulary))
        return WATER_KEY_UNKNOWN;
      last = MAX (last, found);
    }
  return vocabulary[last].key;
}

gboolean
water_hints_take_order (WaterHints *self, const char *prose)
{
  g_autoptr (GPtrArray) words = NULL;
  gboolean said[2] = { FALSE, FALSE };

  if (strnlen (prose, MAX_PROSE_BYTES) == MAX_PROSE_BYTES)
    return FALSE;
  words = water_words_split_name (prose);
  for (guint i = 0; i + 1 < words->len; i++)
    {
      const char *next = words->pdata[i + 1];
      gboolean is_top = g_str_equal (words->pdata[i], "top");

      if (!is_top && !g_str_equal (words->pdata[i], "bottom"))
        continue;
      if (g_str_equal (next, "to") && i + 2 < words->len)
        next = words->pdata[i + 2];
      said[is_top] |= water_words_is_among (next, is_top ? "first down bottom" : "first up top");
    }
  if (said[0] == said[1])
    return FALSE;
  self->order = said[1] ? WATER_ORDER_TOP_FIRST : WATER_ORDER_BOTTOM_FIRST;
  return TRUE;
}

static gboolean
take_setting (WaterSetting *setting, const char *key, const char *value)
{
  if (strlen (key) >= sizeof setting->key || !water_words_read_number (value, &setting->value))
    return FALSE;
  g_strlcpy (setting->key, key, sizeof setting->key);
  return TRUE;
}

gboolean
water_hints_take (WaterHints *self, const char *key, const char *value)
{
  /* "Tube 1: 3" is a bottle, and "tube: 1" names one. */
  if (strpbrk (key, "0123456789") != NULL ||
      water_words_is_among (key, "bottle tube vial flask glass cup jar beaker container stack"))
    return FALSE;

  switch (water_hints_classify (key))
    {
    case WATER_KEY_RULE:
      return water_level_rule_from_string (value, &self->rule);
    case WATER_KEY_ORDER:
      return water_hints_take_order (self, value);
    case WATER_KEY_CAPACITY:
      return (g_str_equal (key, "capacity") || !g_str_equal (self->capacity.key, "capacity")) &&
             take_setting (&self->capacity, key, value);
    case WATER_KEY_BOTTLES:
      return take_setting (&self->n_bottles, key, value);
    case WATER_KEY_EMPTY_BOTTLES:
      return take_setting (&self->n_empty, key, value);
    default:
      return FALSE;
    }
}

/* "capacity: 4", "capacity 4" or "2 empty tubes", or several in a row. Spoils @phrase. */
static gboolean
take_phrase (WaterHints *self, char *phrase)
{
  g_auto (GStrv) words = g_strsplit_set (g_strstrip (phrase), " \t:=\"", -1);
  g_autoptr (GString) key = g_string_new (NULL);
  const char *leading = g_ascii_isdigit (*phrase) ? words[0] : NULL;
  gboolean taken = FALSE;

  for (char **word = words + (leading != NULL); *word != NULL; word++)
    if (water_words_read_number (*word, NULL) || (leading == NULL && word[1] == NULL))
      {
        taken |= water_hints_take (self, key->str, leading != NULL ? leading : *word);
        leading = leading != NULL ? *word : NULL;
        g_string_truncate (key, 0);
      }
    else if (**word != '\0')
      g_string_append_printf (key, key->len > 0 ? " %s" : "%s", *word);
  return (leading != NULL && water_hints_take (self, key->str, leading)) || taken;
}

gboolean
water_hints_take_line (WaterHints *self, const char *line)
{
  g_auto (GStrv) phrases = NULL;
  gboolean taken = FALSE;

  if (strnlen (line, MAX_PROSE_BYTES) == MAX_PROSE_BYTES)
    return FALSE;
  phrases = g_strsplit_set (line, ",;()|", -1);
  /* A spreadsheet puts the key and the value into two cells. */
  if (g_strv_length (phrases) > 1)
    taken = water_hints_take (self, g_strstrip (phrases[0]), g_strstrip (phrases[1]));
  for (char **phrase = phrases; *phrase != NULL; phrase++)
    taken |= take_phrase (self, *phrase);
  return taken;
}

gboolean
water_hints_take_numbers (WaterHints *self, const char *text)
{
  g_autoptr (GPtrArray) words = water_words_split (text);
  WaterHints more = *self;

  for (guint i = 0; i < words->len; i++)
    {
      const char *word = words->pdata[i];

      /* In "N=5" the letter says nothing for sure. */
      word += g_ascii_isalpha (word[0]) && word[1] == '=' ? 2 : 0;
      if (more.n_numbers == WATER_MAX_HEADER_NUMBERS ||
          !water_words_read_number (word, &more.numbers[more.n_numbers++]))
        return FALSE;
    }
  *self = more;
  return words->len > 0;
}

/* Takes the largest of the header's numbers from @least to @most away. Returns it, or 0. */
static guint
strike (WaterHints *header, guint least, guint most)
{
  guint *found = NULL, value;

  for (guint *number = header->numbers; number < header->numbers + header->n_numbers; number++)
    if (*number >= least && *number <= most && (found == NULL || *number > *found))
      found = number;
  if (found == NULL)
    return 0;
  value = *found;
  *found = header->numbers[--header->n_numbers];
  return value;
}

/* Tools put the numbers in any order, so each is known by what it equals: the capacity, all the
 * bottles, those that are filled, the colours, or those that are empty. */
static guint
explain_header (WaterHints *header, const WaterLevel *listed, guint n_empty)
{
  guint n = listed->n_bottles, capacity = water_level_usual_capacity (listed), n_colours = 0;
  guint unlisted = 0, total;
  gboolean has_capacity = strike (header, capacity, capacity) > 0, has_filled;

  for (guint i = 0; i < n; i++)
    for (guint j = 0; j < listed->bottles[i].height; j++)
      if (listed->bottles[i].layers[j] != WATER_HIDDEN)
        n_colours = MAX (n_colours, listed->bottles[i].layers[j]);

  total = n_empty > 0 ? strike (header, n, n) : 0;
  if (total == 0 && (total = strike (header, n + 1, n + MAX_UNLISTED)) > 0)
    unlisted = total - n;
  has_filled = strike (header, n - n_empty, n - n_empty) > 0;
  has_filled |= strike (header, n_colours, n_colours) > 0;

  if (n_empty + unlisted > 0)
    strike (header, n_empty + unlisted, n_empty + unlisted);
  else if (has_filled || (has_capacity && capacity == n))
    unlisted = strike (header, 1, 3);
  /* A lone number is the count sooner than the capacity, if the level needs the room. */
  else if (has_capacity && header->n_numbers == 0 && capacity > n && capacity <= n + 2 &&
           water_level_count (listed, WATER_EMPTY) == 0)
    unlisted = capacity - n;
  return unlisted;
}

guint
water_hints_count_unlisted (const WaterHints *self, const WaterLevel *listed, guint *unexplained)
{
  WaterHints header = *self;
  guint n_empty = 0, unlisted;

  for (guint i = 0; i < listed->n_bottles; i++)
    n_empty += listed->bottles[i].height == 0;
  unlisted = explain_header (&header, listed, n_empty);
  *unexplained = header.n_numbers;

  if (self->n_bottles.value > listed->n_bottles)
    unlisted = self->n_bottles.value - listed->n_bottles;
  else if (self->n_empty.value > 0 && n_empty == 0)
    unlisted = self->n_empty.value;
  return unlisted <= MAX_UNLISTED ? unlisted : 0;
}

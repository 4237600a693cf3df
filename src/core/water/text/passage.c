/* A line is left out only if it is unlike the bottles, so that a mistyped bottle is blamed and not
 * dropped. Which of such lines are left out, the puzzle decides. */
#include "core/water/text/passage.h"

#include "core/water/rules/colour-name.h"
#include "core/water/text/move-text.h"
#include "core/water/text/words.h"

/* Room for the largest level with the longest names, twice over. */
#define MAX_BYTES ((gsize) 2 * WATER_MAX_BOTTLES * WATER_MAX_LAYERS * WATER_MAX_NAME_BYTES)
/* So many lines at each end are left out one by one. Any more go all together, or not at all. */
#define FEW_LINES 4

enum
{
  DOUBT_HEADER = 1,
  DOUBT_RULER = 1,
  DOUBT_WORDLESS_TITLE = 1,
  DOUBT_UNDERLINE = 2,
  DOUBT_TRAILER = 2,
  DOUBT_KEPT_TITLE = 20,
  DOUBT_HIDDEN_BOTTLE = 3, /* hidden layers would make up for one that was taken for a header */
};

typedef enum
{
  LINE_BOTTLE,
  LINE_NUMBERS,   /* a bottle, or a header */
  LINE_RULER,     /* a bottle, or the numbers of columns */
  LINE_UNDERLINE, /* an empty bottle, or a line under a title */
  LINE_PROSE,
} LineKind;

typedef struct
{
  const WaterLine *lines;
  guint n_lines;
  LineKind *kinds;
  GHashTable *words;   /* how often each stands in the lines, in lower case */
  GHashTable *letters; /* the same, for lines of one word */
} Passage;

static GPtrArray *
split_line (const WaterLine *line)
{
  g_autofree char *text = g_utf8_strdown (line->text, -1);
  char *layers = text + (g_str_has_prefix (text, "- ") ? 2 : water_body_measure_label (text));

  return water_words_split (g_strdelimit (layers, "|[](){}", ' '));
}

static void
add_to_census (GHashTable *census, GPtrArray *words)
{
  for (guint i = 0; i < words->len; i++)
    g_hash_table_insert (
        census, g_strdup (words->pdata[i]),
        GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (census, words->pdata[i])) + 1));
}

/* How many of @words could be layers: they are marks, names of colours, or found again. */
static guint
count_layers (GHashTable *census, GPtrArray *words)
{
  guint count = 0;

  for (guint i = 0; i < words->len; i++)
    count += GPOINTER_TO_INT (g_hash_table_lookup (census, words->pdata[i])) > 1 ||
             g_str_equal (words->pdata[i], "?") || water_palette_word_is_empty (words->pdata[i]) ||
             water_colour_name_to_rgb (words->pdata[i], NULL);
  return count;
}

/* "1 2 3 4", or "Tube 1, Tube 2, Tube 3". */
static gboolean
is_ruler (const char *text)
{
  guint count = 0;
  guint64 first = 0;

  for (char *p = strpbrk (text, "0123456789"); p != NULL; p = strpbrk (p, "0123456789"), count++)
    {
      guint64 number = g_ascii_strtoull (p, &p, 10);

      first = count == 0 ? number : first;
      if (first > 1 || number != first + count)
        return FALSE;
    }
  return count >= 3;
}

/* "R = Red" and "colours: red, blue" name colours, but are no bottles. */
static gboolean
is_legend (const char *text, GPtrArray *words)
{
  g_autofree char *key = g_strndup (text, strcspn (text, ":="));

  if (text[strlen (key)] == '\0')
    return FALSE;
  if (water_body_measure_label (text) > 0)
    return words->len == 1 && water_colour_name_to_rgb (words->pdata[0], NULL);
  for (guint i = 0; i < MIN (words->len, WATER_MAX_LAYERS); i++)
    for (guint j = 0; j < i; j++)
      if (g_str_equal (words->pdata[i], words->pdata[j]) && *(char *) words->pdata[i] != '=')
        return FALSE;
  return strpbrk (key, "0123456789") == NULL &&
         (strchr (text, '=') != NULL || water_hints_classify (key) != WATER_KEY_UNKNOWN);
}

static gboolean
is_bottle (const Passage *self, const char *text, GPtrArray *words)
{
  g_autoptr (GPtrArray) letters = NULL;
  g_autofree char *stem = NULL;

  if (words->len == 0)
    {
      stem = water_words_find_stem (text);
      return water_body_measure_label (text) == 0 || *stem == '\0' ||
             water_hints_classify (stem) != WATER_KEY_HARMLESS;
    }
  if (water_words_says_empty (text) || water_words_looks_empty (text) || strchr (text, '?') != NULL)
    return count_layers (self->words, words) > 0 || words->len == 1;
  if (2 * count_layers (self->words, words) > words->len)
    return TRUE;
  if (words->len > 1)
    return FALSE;

  letters = water_words_split_letters (words->pdata[0]);
  return 4 * count_layers (self->letters, letters) >= 3 * letters->len;
}

/* Whether the line has a numbered label like that of the one above it or below it. */
static gboolean
is_labelled_alike (const Passage *self, guint index)
{
  const char *text = self->lines[index].text;
  gsize name = strcspn (text, "0123456789");

  for (guint i = MAX (index, 1) - 1; i <= index + 1 && i < self->n_lines; i++)
    if (i != index && name < water_body_measure_label (text) &&
        water_body_measure_label (self->lines[i].text) > name &&
        strncmp (text, self->lines[i].text, name) == 0)
      return TRUE;
  return FALSE;
}

static LineKind
classify (const Passage *self, guint index, GPtrArray *words)
{
  const WaterLine *line = &self->lines[index];
  WaterHints unwanted = { 0 };

  if (is_labelled_alike (self, index) && !water_move_text_is_worded (line->text))
    return LINE_BOTTLE;
  if (is_ruler (line->text))
    return LINE_RULER;
  if (water_hints_take_numbers (&unwanted, line->text))
    return LINE_NUMBERS;
  if (strlen (line->text) > 2 && line->text[strspn (line->text, "-=*_~#")] == '\0' &&
      (index == 0 || self->kinds[index - 1] == LINE_PROSE || *line->text == '='))
    return LINE_UNDERLINE;
  if (words->len > 2 && count_layers (self->words, words) == words->len &&
      strpbrk (line->text, ":=>") == NULL)
    return LINE_BOTTLE;
  if (line->breaks & WATER_BREAK_HEADING || water_hints_take_line (&unwanted, line->text) ||
      is_legend (line->text, words) || water_move_text_is_worded (line->text))
    return LINE_PROSE;
  return is_bottle (self, line->text, words) ? LINE_BOTTLE : LINE_PROSE;
}

static void
passage_init (Passage *self, const WaterLine *lines, guint n_lines)
{
  g_autoptr (GPtrArray) split = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  *self = (Passage){ lines, n_lines, g_new0 (LineKind, n_lines),
                     g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                     g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  for (guint i = 0; i < n_lines; i++)
    {
      GPtrArray *words = split_line (&lines[i]);

      g_ptr_array_add (split, words);
      add_to_census (self->words, words);
      if (words->len == 1)
        {
          g_autoptr (GPtrArray) letters = water_words_split_letters (words->pdata[0]);

          add_to_census (self->letters, letters);
        }
    }
  for (guint i = 0; i < n_lines; i++)
    self->kinds[i] = classify (self, i, split->pdata[i]);
}

static void
passage_clear (Passage *self)
{
  g_free (self->kinds);
  g_clear_pointer (&self->words, g_hash_table_unref);
  g_clear_pointer (&self->letters, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Passage, passage_clear)

/* What the lines outside a level say of it. */
typedef struct
{
  WaterHints hints;
  WaterAssumptions notes;
  int doubt;
  const char *header; /* its last line */
  gboolean has_numbers;
} Margin;

static gboolean
has_long_word (const char *text)
{
  g_autoptr (GPtrArray) words = water_words_split_name (text);

  for (guint i = 0; i < words->len; i++)
    if (strlen (words->pdata[i]) > 3)
      return TRUE;
  return FALSE;
}

/* A line with a key may be a rule, and one below the level may be a bottle. A title is neither. */
static void
skip_prose (Margin *margin, const char *text, gboolean below)
{
  g_autofree char *key = g_strstrip (g_strndup (text, strcspn (text, ":=")));
  const char *value = text + strcspn (text, ":=");

  if (water_hints_take_order (&margin->hints, text) | water_hints_take_line (&margin->hints, text))
    return;
  if (*value != '\0' && value[1] != '\0' && strchr (key, ' ') == NULL &&
      water_hints_classify (key) == WATER_KEY_UNKNOWN && !water_words_looks_like_colour (key))
    water_assumptions_add_key (&margin->notes, key);
  else if (below)
    water_assumptions_add_line (&margin->notes, text);
  else if (!has_long_word (text))
    margin->doubt += DOUBT_WORDLESS_TITLE;
}

/* FALSE where the line cannot be left out. */
static gboolean
skip_line (const Passage *self, guint index, gboolean below, Margin *margin)
{
  const char *text = self->lines[index].text;

  margin->has_numbers |= self->kinds[index] == LINE_NUMBERS || self->kinds[index] == LINE_RULER;
  switch (self->kinds[index])
    {
    case LINE_NUMBERS:
      margin->doubt += margin->header == NULL ? DOUBT_HEADER : 0;
      margin->header = text;
      return (!below || water_words_read_number (text, NULL)) &&
             water_hints_take_numbers (&margin->hints, text);
    case LINE_RULER:
      margin->doubt += DOUBT_RULER;
      return TRUE;
    case LINE_UNDERLINE:
      margin->doubt += DOUBT_UNDERLINE;
      return TRUE;
    case LINE_PROSE:
      skip_prose (margin, text, below);
      return TRUE;
    default:
      return FALSE;
    }
}

/* Reads the lines from @start up to @end as the level. */
static WaterReading *
read_between (const Passage *self, guint start, guint end, const WaterHints *hints)
{
  Margin margin = { *hints, .doubt = end < self->n_lines ? DOUBT_TRAILER : 0 };
  g_autoptr (WaterReading) reading = NULL;
  gboolean is_part =
      end < self->n_lines || start > (self->lines[0].breaks & WATER_BREAK_HEADING ? 1U : 0U);
  gboolean hiding;

  for (guint i = 0; i < self->n_lines; i++)
    if ((i < start || i >= end) && !skip_line (self, i, i >= end, &margin))
      return NULL;
  reading = water_body_read (self->lines + start, end - start, &margin.hints);
  /* Some part of any text adds up, as finished bottles. */
  if (reading == NULL || (start > 0 && reading->level.n_bottles == 1) ||
      (is_part && water_reading_is_valid (reading) && !water_reading_is_puzzle (reading)))
    return NULL;

  /* Pairs of numbers are moves, sooner than a header and bottles of two. */
  if (margin.hints.n_numbers > 1 && water_level_usual_capacity (&reading->level) == 2 &&
      g_ascii_isdigit (*self->lines[start].text))
    return NULL;
  /* One number that counts nothing may be the level's own. More are a bottle. */
  if (reading->n_stray_numbers > 0 && margin.header != NULL)
    {
      if (reading->n_stray_numbers > 1 || margin.hints.n_numbers >= 4 ||
          strlen (margin.header) == strlen (self->lines[start].text))
        return NULL;
      water_assumptions_add_line (&margin.notes, margin.header);
    }
  if (water_assumptions_has (&margin.notes, WATER_NOTE_SKIPPED_LINE))
    water_assumptions_add_line (&reading->notes, margin.notes.line);
  water_assumptions_add_keys_of (&reading->notes, &margin.notes);
  reading->n_lines = end - start;
  reading->doubt += margin.doubt;
  /* Hidden layers make up any count, and so would let a title pass for a short bottle. */
  hiding = water_level_count (&reading->level, WATER_HIDDEN) > 0;
  if (end - start > 1 &&
      (self->lines[start].breaks & WATER_BREAK_HEADING ||
       (hiding && self->kinds[start] == LINE_PROSE &&
        reading->level.bottles[0].height < water_level_usual_capacity (&reading->level))))
    reading->doubt += DOUBT_KEPT_TITLE;
  if (hiding && margin.has_numbers)
    reading->doubt += DOUBT_HIDDEN_BOTTLE;
  return g_steal_pointer (&reading);
}

static gboolean
is_too_long (const WaterLine *lines, guint n_lines)
{
  gsize bytes = 0;

  for (guint i = 0; i < n_lines && bytes < MAX_BYTES; i++)
    bytes += strnlen (lines[i].text, MAX_BYTES);
  return n_lines > WATER_MAX_LISTED || bytes >= MAX_BYTES;
}

WaterReading *
water_passage_read (const WaterLine *lines, guint n_lines, const WaterHints *hints)
{
  g_auto (Passage) self = { 0 };
  guint starts[2 * FEW_LINES + 1], ends[FEW_LINES + 2], n_starts = 0, n_ends = 0, first = 0,
                                                        last = n_lines;
  WaterReading *best = NULL;

  if (n_lines == 0 || is_too_long (lines, n_lines))
    return NULL;
  passage_init (&self, lines, n_lines);

  /* The lines from @first up to @last are what is left without any prose at the ends. */
  while (first < n_lines && self.kinds[first] >= LINE_UNDERLINE)
    first++;
  while (last > first && self.kinds[last - 1] >= LINE_UNDERLINE)
    last--;
  for (guint i = 0; i < n_lines; i++)
    {
      if (i <= FEW_LINES || (i >= first && i < first + FEW_LINES))
        starts[n_starts++] = i;
      if (i < FEW_LINES || n_lines - i == last)
        ends[n_ends++] = n_lines - i;
    }

  for (guint j = 0; j < n_ends && (best == NULL || !water_reading_is_valid (best) ||
                                   best->doubt >= DOUBT_TRAILER);
       j++)
    for (guint i = 0; i < n_starts && starts[i] < ends[j]; i++)
      water_reading_offer (&best, read_between (&self, starts[i], ends[j], hints), 0);
  return best;
}

const WaterLine *
water_passage_find_odd_line (const WaterLine *lines, guint n_lines)
{
  g_auto (Passage) self = { 0 };
  guint first = 0;

  if (is_too_long (lines, n_lines))
    return lines;
  passage_init (&self, lines, n_lines);
  while (first < n_lines && self.kinds[first] == LINE_PROSE)
    first++;
  for (guint i = first; i < n_lines; i++)
    if (self.kinds[i] == LINE_PROSE)
      return &lines[i];
  return &lines[first < n_lines ? first : 0];
}

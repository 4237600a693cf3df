/* A line is left out only if it is unlike the bottles, so that a mistyped bottle is blamed and not
 * dropped. Of the lines that may be left out, the cost of the result decides which are. */
#include "core/water/text/margins.h"

#include "core/water/text/listing.h"
#include "core/water/text/move-text.h"

/* Room for the largest level with the longest names, twice over. */
#define MAX_BYTES (2L * WATER_MAX_BOTTLES * WATER_MAX_LAYERS * WATER_MAX_NAME_BYTES)
/* So many lines at each end are left out one by one. Any more go all together, or not at all. */
#define FEW_LINES 4

typedef enum
{
  LINE_UNSEEN,
  LINE_BOTTLE,
  LINE_NUMBERS,   /* a bottle, or a header */
  LINE_RULER,     /* a bottle, or the numbers of columns */
  LINE_UNDERLINE, /* an empty bottle, or a line under a title */
  LINE_PROSE,
} LineKind;

typedef struct
{
  WaterContext *context;
  const WaterLine *lines;
  guint n_lines;
  LineKind *kinds;     /* each is found when it is first asked for */
  GHashTable *words;   /* how often each folded word stands in the lines */
  GHashTable *letters; /* the same for each character, in the lines of one word */
} Block;

/* The words that would be a line's layers. */
static GPtrArray *
split_line (const Block *self, WaterSpan line)
{
  const SolventToken *layers = water_span_skip_label (line);

  line.first = layers != NULL ? layers : water_span_skip_dash (line);
  return water_span_split_words (line, ",;\t |[](){}", self->context);
}

static guint
get_count (GHashTable *counts, gconstpointer key)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (counts, key));
}

static void
add_one (GHashTable *counts, gconstpointer key)
{
  g_hash_table_insert (counts, (gpointer) key, GUINT_TO_POINTER (get_count (counts, key) + 1));
}

/* FALSE where the lines are too many or too long for one level. */
static gboolean
block_init (Block *self, WaterContext *context, const WaterLine *lines, guint n_lines)
{
  *self = (Block){ context, lines, n_lines, g_new0 (LineKind, n_lines) };
  self->words = g_hash_table_new (NULL, NULL);
  self->letters = g_hash_table_new (NULL, NULL);
  if (n_lines == 0 || n_lines > WATER_MAX_LISTED)
    return FALSE;
  if (lines[n_lines - 1].span.end[-1].start - lines[0].span.first->start >= MAX_BYTES)
    return FALSE;

  for (guint i = 0;
       i < n_lines && water_context_spend (context, 30 + 10 * water_span_length (lines[i].span));
       i++)
    {
      g_autoptr (GPtrArray) array = split_line (self, lines[i].span);
      const WaterWord **words = (const WaterWord **) array->pdata;

      for (guint j = 0; j < array->len; j++)
        add_one (self->words, words[j]->folded);
      for (const char *p = array->len == 1 ? words[0]->folded : ""; *p != '\0';
           p = g_utf8_next_char (p))
        add_one (self->letters, GUINT_TO_POINTER (g_utf8_get_char (p)));
    }
  return context->error == NULL;
}

static void
block_clear (Block *self)
{
  g_free (self->kinds);
  g_clear_pointer (&self->words, g_hash_table_unref);
  g_clear_pointer (&self->letters, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Block, block_clear)

/* How many of @words could be layers: they are marks, names of colours, or found again. */
static guint
count_layers (const Block *self, GPtrArray *words)
{
  guint count = 0;

  for (guint i = 0; i < words->len; i++)
    {
      const WaterWord *word = words->pdata[i];

      count += word->is_hidden || word->is_gap || word->names_colour ||
               get_count (self->words, word->folded) > 1;
    }
  return count;
}

/* Whether three in four of the characters of @word could be layers. */
static gboolean
is_row_of_letters (const Block *self, const WaterWord *word)
{
  guint count = 0, length = 0;

  for (const char *p = word->folded; *p != '\0'; p = g_utf8_next_char (p), length++)
    count += *p == '-' || get_count (self->letters, GUINT_TO_POINTER (g_utf8_get_char (p))) > 1;
  return 4 * count >= 3 * length;
}

/* "1 2 3 4", or "Tube 1, Tube 2, Tube 3". */
static gboolean
is_ruler (WaterSpan line)
{
  guint64 first = 0, count = 0;

  for (const SolventToken *token = line.first; token < line.end; token++)
    for (const char *p = token->start; p < token->start + token->length; p++)
      if (g_ascii_isdigit (*p))
        {
          guint64 number = g_ascii_strtoull (p, (char **) &p, 10);

          first = count == 0 ? number : first;
          if (first > 1 || number != first + count++)
            return FALSE;
        }
  return count >= 3;
}

/* The word before a line's ":" or "=", or NULL. */
static const WaterWord *
find_key (const Block *self, WaterSpan line)
{
  line.end = water_span_find (line, ":=");
  return line.end != NULL ? water_span_to_word (line, self->context) : NULL;
}

/* "R = Red" and "colours: red, blue" name colours, but are no bottles. */
static gboolean
is_legend (const Block *self, WaterSpan line, GPtrArray *array)
{
  const WaterWord *key = find_key (self, line), **words = (const WaterWord **) array->pdata;

  if (key == NULL)
    return FALSE;
  if (water_span_skip_label (line) != NULL)
    return array->len == 1 && words[0]->names_colour;
  for (guint i = 0; i < MIN (array->len, WATER_MAX_LAYERS); i++)
    for (guint j = 0; j < i; j++)
      if (words[i]->folded == words[j]->folded && *words[i]->text != '=')
        return FALSE;
  return strpbrk (key->text, "0123456789") == NULL &&
         (water_span_find (line, "=") != NULL || key->key != WATER_KEY_UNKNOWN);
}

static gboolean
is_bottle (const Block *self, WaterSpan line, const char *text, GPtrArray *words)
{
  /* A label alone is an empty bottle, unless it is one such as "Level 3:". */
  if (words->len == 0)
    {
      const WaterWord *label = water_span_to_word (line, self->context);

      return *label->stem == '\0' || label->key != WATER_KEY_HARMLESS;
    }
  if (water_vocabulary_says_empty (text) || water_vocabulary_looks_empty (text) ||
      strchr (text, '?') != NULL)
    return count_layers (self, words) > 0 || words->len == 1;
  return 2 * count_layers (self, words) > words->len ||
         (words->len == 1 && is_row_of_letters (self, words->pdata[0]));
}

/* The stem of the numbered label of the line at @index; NULL where there is no such label or line.
 */
static const char *
find_label_stem (const Block *self, guint index)
{
  const WaterWord *word;
  WaterSpan label;

  if (index >= self->n_lines)
    return NULL;
  label = self->lines[index].span;
  if ((label.end = water_span_skip_label (label)) == NULL)
    return NULL;
  word = water_span_to_word (label, self->context);
  return strpbrk (word->text, "0123456789") != NULL ? word->stem : NULL;
}

static LineKind get_kind (const Block *self, guint index);

static LineKind
classify (const Block *self, guint index)
{
  WaterSpan line = self->lines[index].span;
  g_autoptr (GPtrArray) words = split_line (self, line);
  g_autofree char *text = water_span_to_text (line);
  const char *label = find_label_stem (self, index);
  WaterHeader unwanted = { 0 };

  water_context_spend (self->context, 100 + 40 * water_span_length (line));
  if (label != NULL &&
      (label == find_label_stem (self, index - 1) || label == find_label_stem (self, index + 1)) &&
      !water_move_text_is_worded (text))
    return LINE_BOTTLE;
  if (is_ruler (line))
    return LINE_RULER;
  if (water_header_take_numbers (&unwanted, line))
    return LINE_NUMBERS;
  if (strlen (text) > 2 && text[strspn (text, "-=*_~#")] == '\0' &&
      (index == 0 || *text == '=' || get_kind (self, index - 1) == LINE_PROSE))
    return LINE_UNDERLINE;
  if (water_move_text_is_worded (text))
    return LINE_PROSE;
  if (words->len > 2 && count_layers (self, words) == words->len && strpbrk (text, ":=>") == NULL)
    return LINE_BOTTLE;
  if (self->lines[index].is_heading || water_header_take_line (&unwanted, line, self->context) ||
      is_legend (self, line, words))
    return LINE_PROSE;
  return is_bottle (self, line, text, words) ? LINE_BOTTLE : LINE_PROSE;
}

static LineKind
get_kind (const Block *self, guint index)
{
  if (self->kinds[index] == LINE_UNSEEN)
    self->kinds[index] = classify (self, index);
  return self->kinds[index];
}

/* What the lines outside a level say of it. */
typedef struct
{
  WaterAttempt attempt;
  WaterAssumptions notes;
  int cost;
  const WaterLine *numbers; /* the last line of them in the header, or NULL */
  gboolean has_ruler;
} Margin;

static gboolean
has_long_word (WaterSpan line)
{
  for (const SolventToken *token = line.first; token < line.end; token++)
    if (token->kind == SOLVENT_TOKEN_WORD && token->length > 3)
      return TRUE;
  return FALSE;
}

/* A line with a key may be a rule, and one below the level may be a bottle, so these get a note. */
static void
skip_prose (const Block *self, WaterSpan line, gboolean below, Margin *margin)
{
  g_autofree char *text = water_span_to_text (line);
  const WaterWord *key = find_key (self, line);
  WaterHeader *header = &margin->attempt.header;

  water_context_spend (self->context, 100 + 40 * water_span_length (line));
  if (!below && strpbrk (text, "0123456789") != NULL && water_vocabulary_may_limit_moves (text))
    water_assumptions_add_line (&margin->notes, text);
  if (water_header_take_order (header, text) | water_header_take_line (header, line, self->context))
    return;
  if (key != NULL && water_span_find (line, ":=") + 1 < line.end &&
      (strchr (key->text, ' ') == NULL || line.end[-1].kind == SOLVENT_TOKEN_NUMBER) &&
      key->key == WATER_KEY_UNKNOWN && !key->looks_like_colour)
    water_assumptions_add_key (&margin->notes, key->text);
  else if (below)
    water_assumptions_add_line (&margin->notes, text);
  else if (!has_long_word (line))
    margin->cost += WATER_COST_ALTERNATIVE;
}

/* FALSE where the line cannot be left out. */
static gboolean
skip_line (const Block *self, guint index, gboolean below, Margin *margin)
{
  const WaterLine *line = &self->lines[index];

  switch (get_kind (self, index))
    {
    case LINE_NUMBERS:
      margin->cost += margin->numbers == NULL ? WATER_COST_ALTERNATIVE : 0;
      margin->numbers = line;
      return (!below || water_span_length (line->span) == 1) &&
             water_header_take_numbers (&margin->attempt.header, line->span);
    case LINE_RULER:
      margin->cost += WATER_COST_ALTERNATIVE;
      margin->has_ruler = TRUE;
      return TRUE;
    case LINE_UNDERLINE:
      margin->cost += WATER_COST_UNUSUAL;
      return TRUE;
    case LINE_PROSE:
      skip_prose (self, line->span, below, margin);
      return TRUE;
    default:
      return FALSE;
    }
}

/* Whether the @margin's numbers are rather a bottle or a move than the header of @parse, which
 * starts with the line @first. One number that counts nothing may be the level's own. */
static gboolean
is_false_header (const Margin *margin, const WaterParse *parse, const WaterLine *first)
{
  g_autofree char *header = water_span_to_text (margin->numbers->span);
  g_autofree char *bottle = water_span_to_text (first->span);
  guint n_numbers = margin->attempt.header.n_numbers;

  if (n_numbers > 1 && water_level_usual_capacity (&parse->level) == 2 && g_ascii_isdigit (*bottle))
    return TRUE;
  return parse->n_stray_numbers > 1 ||
         (parse->n_stray_numbers > 0 && (n_numbers >= 4 || strlen (header) == strlen (bottle)));
}

/* Reads the lines from @start up to @end as the level. */
static WaterParse *
read_between (const Block *self, const WaterAttempt *attempt, guint start, guint end)
{
  Margin margin = { *attempt, .cost = end < self->n_lines ? WATER_COST_UNUSUAL : 0 };
  gboolean is_part = end < self->n_lines || start > (guint) self->lines[0].is_heading;
  g_autoptr (WaterParse) parse = NULL;

  for (guint i = 0; i < self->n_lines; i++)
    if ((i < start || i >= end) && !skip_line (self, i, i >= end, &margin))
      return NULL;
  parse = water_split_bottles (&margin.attempt, self->lines + start, end - start);
  /* Some part of any text adds up, as finished bottles. */
  if (parse == NULL || (start > 0 && parse->level.n_bottles == 1) ||
      (is_part && water_parse_is_valid (parse) && !water_parse_is_puzzle (parse)) ||
      (margin.numbers != NULL && is_false_header (&margin, parse, &self->lines[start])))
    return NULL;

  if (margin.numbers != NULL && parse->n_stray_numbers > 0)
    {
      g_autofree char *text = water_span_to_text (margin.numbers->span);

      water_assumptions_add_line (&margin.notes, text);
    }
  if (water_assumptions_has (&margin.notes, WATER_NOTE_SKIPPED_LINE))
    water_assumptions_add_line (&parse->notes, margin.notes.line);
  water_assumptions_add_keys_of (&parse->notes, &margin.notes);
  parse->n_lines = end - start;
  /* A spreadsheet's "sep=," is no header. */
  parse->is_bare &= start == (guint) g_str_has_prefix (self->lines[0].span.first->start, "sep=");
  for (guint i = start; i < end; i++)
    parse->is_bare &= water_span_find (self->lines[i].span, "[({=") == NULL;
  parse->cost += margin.cost;

  /* Hidden layers make up any count. So they would let a title pass for a short bottle, and would
   * stand in for a bottle that was taken for a header. */
  if (end - start > 1 &&
      (self->lines[start].is_heading ||
       (parse->n_hidden > 0 && get_kind (self, start) == LINE_PROSE &&
        parse->level.bottles[0].height < water_level_usual_capacity (&parse->level))))
    parse->cost += WATER_COST_ABSURD;
  if (parse->n_hidden > 0 && (margin.numbers != NULL || margin.has_ruler))
    parse->cost += WATER_COST_UNLIKELY;
  return g_steal_pointer (&parse);
}

/* Under a title such as "Solution:", bare pairs of numbers are moves and not bottles. */
static void
mark_listed_moves (Block *self)
{
  gboolean is_listed = FALSE;

  for (guint i = 1; i < self->n_lines; i++)
    {
      WaterHeader pair = { 0 };

      is_listed = (is_listed || water_vocabulary_token_means (self->lines[i - 1].span.first,
                                                              WATER_MEANING_MOVES)) &&
                  water_header_take_numbers (&pair, self->lines[i].span) && pair.n_numbers == 2;
      if (is_listed)
        self->kinds[i] = LINE_PROSE;
    }
}

WaterParse *
water_margins_read (const WaterAttempt *attempt, const WaterLine *lines, guint n_lines)
{
  g_auto (Block) self = { 0 };
  guint first = 0, last = n_lines;
  WaterParse *best = NULL;

  if (!block_init (&self, attempt->context, lines, n_lines))
    return NULL;
  mark_listed_moves (&self);
  /* The lines from @first up to @last are what is left without any prose at the ends. */
  while (first < n_lines && get_kind (&self, first) >= LINE_UNDERLINE)
    first++;
  while (last > first && get_kind (&self, last - 1) >= LINE_UNDERLINE)
    last--;

  for (guint end = n_lines; end > 0; end--)
    {
      if (best != NULL && water_parse_is_valid (best) &&
          best->cost < WATER_COST_UNMARKED + WATER_COST_UNUSUAL)
        break;
      if (n_lines - end >= FEW_LINES && end != last)
        continue;
      for (guint start = lines[0].is_heading; start < end; start++)
        if (start <= FEW_LINES || (start >= first && start < first + FEW_LINES))
          water_parse_offer (&best, read_between (&self, attempt, start, end), 0);
      /* A heading is hardly part of the level, so that comes last. */
      if (lines[0].is_heading && (end == 1 || !water_parse_is_valid (best)))
        water_parse_offer (&best, read_between (&self, attempt, 0, end), 0);
    }
  return best;
}

const WaterLine *
water_margins_find_odd_line (WaterContext *context, const WaterLine *lines, guint n_lines)
{
  g_auto (Block) self = { 0 };
  guint first = 0;

  if (!block_init (&self, context, lines, n_lines))
    return lines;
  while (first < n_lines && get_kind (&self, first) == LINE_PROSE)
    first++;
  for (guint i = first; i < n_lines; i++)
    if (get_kind (&self, i) == LINE_PROSE)
      return &lines[i];
  return &lines[first < n_lines ? first : 0];
}

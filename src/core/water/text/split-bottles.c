#include "core/water/text/split-bottles.h"

#include "core/water/text/listing.h"
#include "core/water/text/split-layers.h"

#include <glib/gi18n.h>

#define MAX_NAME_BYTES 48
#define OPENERS "[({<"
#define CLOSERS "])}>"
#define BULLET 0x2022

/* The lines to cut, and the sign to cut them at, for a layout that has one. */
typedef struct
{
  WaterAttempt attempt;
  const WaterLine *lines;
  guint n_lines;
  const char *sign;
} Block;

/* Takes a label, a bullet or brackets off a bottle's @text. FALSE where it has none. */
typedef gboolean Unwrap (WaterSpan *text);

static gboolean
unwrap_label (WaterSpan *text)
{
  return (text->first = water_span_skip_label (*text)) != NULL;
}

static gboolean
unwrap_bullet (WaterSpan *text)
{
  const SolventToken *mark = text->first++;

  if (text->first == text->end)
    return mark->kind == '-';
  return (solvent_lexer_is_sign (mark, "-*") || mark->kind == BULLET) && text->first->n_spaces > 0;
}

/* "|a|b|", "add([a, b]);" and the boxes "[a] [b]". A word for "empty" needs no brackets. */
static gboolean
unwrap_brackets (WaterSpan *text)
{
  const SolventToken *open = water_span_find (*text, OPENERS);
  int depth = 0;

  if (water_span_length (*text) > 1 && text->first->kind == '|' && text->end[-1].kind == '|')
    {
      *text = (WaterSpan){ text->first + 1, text->end - 1, text->position };
      return TRUE;
    }
  if (open == NULL)
    {
      g_autofree char *word = water_span_to_text (*text);

      return water_vocabulary_says_empty (word) || water_vocabulary_looks_empty (word);
    }

  for (const SolventToken *token = text->first; token < text->end; token++)
    depth += solvent_lexer_is_sign (token, "[({") - solvent_lexer_is_sign (token, "])}");
  while (solvent_lexer_is_sign (text->end - 1, ",;\t"))
    text->end--;
  text->first = open;
  do
    if (depth != 0 || !solvent_lexer_is_sign (--text->end, CLOSERS))
      return FALSE;
  while (++text->first < text->end && solvent_lexer_is_sign (text->first, OPENERS));

  for (const SolventToken *token = text->first; token < text->end; token++)
    if (water_span_is_box_wall (*text, token))
      token++;
    else if (solvent_lexer_is_sign (token, OPENERS CLOSERS))
      return FALSE;
  return TRUE;
}

/* Takes the same thing off all @texts. FALSE, with no change, unless all have it, with the same
 * words in it: "Level 3:" among "Tube 1:" is no bottle, and nor is "solve()" among "add(…)". */
static gboolean
unwrap_all (WaterContext *context, GArray *texts, Unwrap *unwrap)
{
  g_autoptr (GArray) insides = g_array_copy (texts);
  const char *stem = NULL;

  for (guint i = 0; i < texts->len; i++)
    {
      WaterSpan *inside = &g_array_index (insides, WaterSpan, i), front = *inside;
      const SolventToken *opener = water_span_find (front, OPENERS);

      water_context_spend (context, 5 + 3 * water_span_length (front));
      if (front.first < front.end && !unwrap (inside))
        return FALSE;
      if (inside->first == front.first)
        continue;
      front.end = opener != NULL ? MIN (opener, inside->first) : inside->first;
      if (stem != NULL && stem != water_span_to_word (front, context)->stem)
        return FALSE;
      stem = water_span_to_word (front, context)->stem;
    }
  if (stem != NULL)
    memcpy (texts->data, insides->data, texts->len * sizeof (WaterSpan));
  return stem != NULL;
}

/* Brackets round every bottle are hardly part of the colours' names. */
static WaterParse *
read_labelled (const WaterAttempt *attempt, GArray *texts)
{
  g_autoptr (GArray) insides = NULL;
  WaterParse *best;

  unwrap_all (attempt->context, texts, unwrap_label);
  insides = g_array_copy (texts);
  if (!unwrap_all (attempt->context, insides, unwrap_brackets))
    return water_split_layers (attempt, texts);

  unwrap_all (attempt->context, insides, unwrap_label);
  best = water_split_layers (attempt, insides);
  if (!water_parse_is_settled (best))
    water_parse_offer (&best, water_split_layers (attempt, texts), WATER_COST_UNUSUAL);
  return best;
}

/* Reads a WaterSpan for each bottle. Dashes all down the margin are bullets if that gives a level,
 * and otherwise empty slots. */
static WaterParse *
read_texts (const WaterAttempt *attempt, const WaterSpan *spans, guint n_spans)
{
  g_autoptr (GArray) texts = g_array_new (FALSE, FALSE, sizeof (WaterSpan));
  WaterParse *best = NULL;

  if (unwrap_all (attempt->context, g_array_append_vals (texts, spans, n_spans), unwrap_bullet))
    best = read_labelled (attempt, texts);
  memcpy (texts->data, spans, n_spans * sizeof (WaterSpan));
  if (!water_parse_is_valid (best))
    water_parse_offer (&best, read_labelled (attempt, texts), 0);
  return best;
}

static WaterParse *
read_each_line (const Block *block, gboolean blanks)
{
  g_autoptr (GArray) texts = g_array_new (FALSE, FALSE, sizeof (WaterSpan));

  for (guint i = 0; i < block->n_lines; i++)
    {
      WaterSpan blank = { block->lines[i].span.first, block->lines[i].span.first,
                          block->lines[i].blank };

      for (guint j = 0; blanks && i > 0 && j < block->lines[i].n_blanks; j++)
        g_array_append_val (texts, blank);
      g_array_append_val (texts, block->lines[i].span);
    }
  return read_texts (&block->attempt, (const WaterSpan *) texts->data, texts->len);
}

/* A bottle a line. A blank line among them is no bottle where the empty ones are spelled out, and
 * is one where the header counts it. Otherwise it could be either. */
static WaterParse *
read_lines (const Block *block)
{
  g_autoptr (WaterParse) parse = read_each_line (block, FALSE);
  guint n_blanks = 0, n_spaced = 0;
  const char *first_blank = NULL;

  for (guint i = 1; i < block->n_lines; i++)
    {
      n_blanks += block->lines[i].n_blanks;
      n_spaced += block->lines[i].n_blanks > 0;
      first_blank = first_blank != NULL ? first_blank : block->lines[i].blank;
    }
  if (!water_parse_is_valid (parse) || n_spaced == 0 || n_spaced == block->n_lines - 1 ||
      water_parse_count_empty_bottles (parse) > parse->notes.n_added)
    return g_steal_pointer (&parse);

  if (n_blanks <= parse->notes.n_added)
    return read_each_line (block, TRUE);
  if (parse->notes.n_added == 0 && parse->flaw == NULL)
    {
      parse->position = first_blank;
      parse->flaw = g_strdup (_ ("This blank line may or may not be an empty bottle. Write “-” "
                                 "for an empty bottle, or remove the line"));
    }
  return g_steal_pointer (&parse);
}

static gboolean
is_label (const WaterLine *line)
{
  return water_span_skip_label (line->span) == line->span.end;
}

/* A layer a line, and a bottle to each label or, where there is none, to each paragraph. The
 * tokens of a bottle's lines are copied, with a comma between each two lines. */
static WaterParse *
read_paragraphs (const Block *block)
{
  guint n_tokens = block->lines[block->n_lines - 1].span.end - block->lines[0].span.first;
  g_autofree SolventToken *tokens = g_new0 (SolventToken, n_tokens + 1);
  g_autoptr (GArray) texts = g_array_new (FALSE, FALSE, sizeof (WaterSpan));
  gboolean labelled = is_label (&block->lines[0]);
  SolventToken *next = tokens;

  for (guint i = 0; i < block->n_lines; i++)
    {
      gboolean starts_bottle =
          labelled ? is_label (&block->lines[i]) : i == 0 || block->lines[i].n_blanks > 0;
      WaterSpan layer = block->lines[i].span, *text;

      if (starts_bottle)
        g_array_append_vals (texts, &(WaterSpan){ next, next, layer.position }, 1);
      if (starts_bottle && labelled)
        continue;
      text = &g_array_index (texts, WaterSpan, texts->len - 1);
      if (text->end > text->first)
        *next++ = (SolventToken){ ",", 1, ',' };
      for (layer.first = water_span_skip_dash (layer); layer.first < layer.end;)
        *next++ = *layer.first++;
      text->end = next;
    }
  return texts->len > 1 && texts->len < block->n_lines ? water_split_layers (&block->attempt, texts)
                                                       : NULL;
}

/* A last separator starts an empty bottle, as in "ab;ba;". But it only ends the list where a header
 * says so, or where cells spell the empty bottles out, as in "a,b;b,a;e,e;". */
static WaterParse *
read_terminated (const WaterAttempt *attempt, const WaterSpan *pieces, guint n_pieces)
{
  g_autoptr (WaterParse) parse = read_texts (attempt, pieces, n_pieces - 1);

  if (parse == NULL || parse->notes.n_added > 0)
    return NULL;
  if (water_assumptions_has (&parse->notes, WATER_NOTE_EMPTY_WORD) ||
      (water_parse_count_empty_bottles (parse) > 0 && water_span_find (pieces[0], ",\t") != NULL))
    parse->cost -= WATER_COST_UNUSUAL;
  else
    parse->cost += WATER_COST_ALTERNATIVE;
  return g_steal_pointer (&parse);
}

/* Several bottles a line, perhaps after a header of numbers. The end of a line separates too. */
static WaterParse *
read_separated (const Block *block)
{
  g_autoptr (GArray) array = g_array_new (FALSE, FALSE, sizeof (WaterSpan));
  WaterAttempt next = block->attempt;
  const WaterSpan *pieces;
  WaterParse *best = NULL;

  for (guint i = 0; i < block->n_lines && array->len < 2 * WATER_MAX_BOTTLES; i++)
    {
      g_autoptr (GArray) parts = water_span_split (block->lines[i].span, block->sign);
      gboolean ends_in_sign =
          water_span_length (g_array_index (parts, WaterSpan, parts->len - 1)) == 0;

      if (i == 0 && parts->len == 1)
        return NULL;
      g_array_append_vals (
          array, parts->data,
          MIN (parts->len - (ends_in_sign && i + 1 < block->n_lines), 2 * WATER_MAX_BOTTLES));
    }

  pieces = (const WaterSpan *) array->data;
  for (guint n = array->len; array->len > block->n_lines && n >= 2; pieces++, n--)
    {
      gboolean is_terminated =
          water_span_length (pieces[n - 1]) == 0 && water_span_length (pieces[n - 2]) > 0;

      for (int terminated = FALSE; terminated <= is_terminated; terminated++)
        {
          g_autoptr (WaterParse) parse =
              terminated ? read_terminated (&next, pieces, n) : read_texts (&next, pieces, n);

          if (parse != NULL && (n == array->len || parse->n_stray_numbers == 0))
            water_parse_offer (&best, g_steal_pointer (&parse),
                               n < array->len ? WATER_COST_ALTERNATIVE : 0);
        }
      if (!water_header_take_numbers (&next.header, *pieces))
        break;
    }
  return best;
}

/* The same with two signs: one between bottles, and one between the rows on the screen. */
static WaterParse *
read_rows (const Block *block)
{
  for (const char *sign = block->sign; *sign != '\0'; sign++)
    if (water_span_find (block->lines[0].span, (char[]){ *sign, '\0' }) == NULL)
      return NULL;
  return read_separated (block);
}

#define NEVER G_MAXINT16

static const struct
{
  WaterParse *(*read) (const Block *block);
  const char *sign;
  int cost_in_one_line;
  int cost_in_several;
  const char *unless; /* a sign in the first line that rules it out */
  gboolean is_bare;
} layouts[] = {
  { read_lines, NULL, NEVER, 0, "", TRUE },
  { read_lines, NULL, 0, NEVER, ";", TRUE }, /* one line is one bottle, or one long list */
  { read_paragraphs, NULL, NEVER, WATER_COST_ALTERNATIVE, "" },
  { read_separated, ";", 0, WATER_COST_FAR_FETCHED, "", TRUE },
  { read_separated, "|", WATER_COST_ALTERNATIVE, WATER_COST_FAR_FETCHED, "" },
  { read_rows, ";|", WATER_COST_ALTERNATIVE, WATER_COST_FAR_FETCHED, "" }, /* ab;bc|ca; */
  { read_rows, ";/", WATER_COST_ALTERNATIVE, WATER_COST_FAR_FETCHED, "" },
  { read_rows, "/|", WATER_COST_ALTERNATIVE, WATER_COST_FAR_FETCHED, "" },
  { read_rows, ",|", WATER_COST_ALTERNATIVE, WATER_COST_FAR_FETCHED, "" },
  { read_rows, ",/", WATER_COST_ALTERNATIVE, WATER_COST_FAR_FETCHED, "" },
  { read_rows, ",;", WATER_COST_ALTERNATIVE, WATER_COST_FAR_FETCHED, "" },
  { read_separated, "/", WATER_COST_ALTERNATIVE, WATER_COST_FAR_FETCHED, "" },
  { read_separated, ",", WATER_COST_ALTERNATIVE, WATER_COST_FAR_FETCHED, "" },
  { read_separated, "\t", WATER_COST_ALTERNATIVE, WATER_COST_FAR_FETCHED, "" },
  { read_separated, WATER_SPAN_WIDE_SPACE, WATER_COST_ALTERNATIVE, WATER_COST_FAR_FETCHED, "|" },
  { read_separated, " ", WATER_COST_ALTERNATIVE, WATER_COST_FAR_FETCHED, "|" },
  { read_separated, "-", WATER_COST_ALTERNATIVE, WATER_COST_FAR_FETCHED, ";" },
};

static WaterParse *
try_layouts (const WaterAttempt *attempt, const WaterLine *lines, guint n_lines)
{
  guint n_tokens = lines[n_lines - 1].span.end - lines[0].span.first;
  WaterParse *best = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (layouts) && !water_parse_is_settled (best); i++)
    {
      Block block = { *attempt, lines, n_lines, layouts[i].sign };
      int cost = n_lines == 1 ? layouts[i].cost_in_one_line : layouts[i].cost_in_several;
      WaterParse *parse = NULL;

      block.attempt.cost = WATER_COST_UNMARKED + cost;
      if (cost != NEVER && water_context_spend (attempt->context, 20 + 2 * n_tokens) &&
          water_span_find (lines[0].span, layouts[i].unless) == NULL)
        parse = layouts[i].read (&block);
      if (parse != NULL)
        parse->is_bare = layouts[i].is_bare && parse->header.n_numbers == 0;
      water_parse_offer (&best, parse, 0);
    }
  return best;
}

WaterParse *
water_split_bottles (const WaterAttempt *attempt, const WaterLine *lines, guint n_lines)
{
  WaterParse *best = try_layouts (attempt, lines, n_lines);
  const SolventToken *colon = water_span_find (lines[0].span, ":=");
  WaterLine rest = lines[0];

  /* One line may start with the level's name: "Level 3: ab;ba;". */
  if (n_lines == 1 && !water_parse_is_settled (best) && colon != NULL &&
      colon->start - rest.span.first->start < MAX_NAME_BYTES)
    {
      WaterParse *named;

      for (rest.span.first = colon + 1; rest.span.first->kind == '\t';)
        rest.span.first++;
      if ((named = try_layouts (attempt, &rest, 1)) != NULL)
        named->is_bare = FALSE;
      water_parse_offer (&best, named, 0);
    }
  return best;
}

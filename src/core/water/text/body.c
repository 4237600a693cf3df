#include "core/water/text/body.h"

#include "core/water/text/cuts.h"
#include "core/water/text/words.h"

#include <glib/gi18n.h>

#define MAX_LABEL_BYTES 48
#define OPENERS "[({<"
#define CLOSERS "])}>"

enum
{
  DOUBT_SEPARATOR = 1,     /* any but a semicolon in a single line */
  DOUBT_BRACKETS_KEPT = 2, /* as part of the names, though every bottle has them */
  DOUBT_HEADER = 1,
  DOUBT_TERMINATOR = 1,
  DOUBT_LIKELY_TERMINATOR = -2,
};

/* Returns the part of a bottle's text that lists its layers, or NULL where it lacks what the
 * function takes off. The text is a copy, and may be spoiled. */
typedef char *Peeler (char *text);

gsize
water_body_measure_label (const char *text)
{
  const char *start = text + strspn (text, " \t"), *p = start;
  gboolean numbered;

  while (p - text < MAX_LABEL_BYTES &&
         (g_unichar_isalpha (g_utf8_get_char (p)) || (*p != '\0' && strchr (" _#[", *p) != NULL)))
    p = g_utf8_next_char (p);
  numbered = g_ascii_isdigit (*p);
  if (!numbered && (p == start || (p - start > 1 && p[-2] != ' ' && p[-2] != '_')))
    return 0;
  p += strspn (p, "0123456789");
  p += strspn (p, "] ");

  if (*p == ':' || *p == ')' || *p == '=' ||
      (numbered && *p == '.' && (p[1] == ' ' || p[1] == '\t' || p[1] == '\0')))
    return p + 1 + (*p == '=' && p[1] == '>') - text;
  if (numbered && g_ascii_isalpha (*start) && start[1] > '9' && p[-1] == ' ' && *p == '-' &&
      (p[1] == ' ' || p[1] == '\0'))
    return p + 1 - text;
  return numbered && g_str_has_prefix (p, "->") ? p + 2 - text : 0;
}

static char *
peel_label (char *text)
{
  gsize length = water_body_measure_label (text);

  return length > 0 ? text + length : NULL;
}

static char *
peel_bullet (char *text)
{
  char *rest = g_utf8_next_char (text);

  return (*text == '-' || *text == '*' || g_str_has_prefix (text, "•")) && *rest == ' ' ? rest
                                                                                        : NULL;
}

/* "|a|b|", "add([a, b]);" and the boxes "[a] [b]". A word for "empty" needs no brackets. */
static char *
peel_brackets (char *text)
{
  char *open = strpbrk (text, OPENERS), *close, *end = text + strlen (text);
  int depth = 0;

  if (*text == '|' && end > text + 1 && end[-1] == '|')
    return end[-1] = '\0', text + 1;
  if (open == NULL)
    return water_words_says_empty (text) || water_words_looks_empty (text) ? text : NULL;

  for (const char *p = text; *p != '\0'; p++)
    depth += (strchr ("[({", *p) != NULL) - (strchr ("])}", *p) != NULL);
  for (close = end; close > open && strchr (CLOSERS, close[-1]) == NULL;)
    close--;
  if (depth != 0 || close == open || close[strspn (close, ",; \t")] != '\0')
    return NULL;

  *--close = '\0';
  text = ++open;
  for (char *out = text;; open++)
    {
      char *next = *open != '\0' && strchr (CLOSERS, *open) != NULL
                       ? open + 1 + strspn (open + 1, " ")
                       : NULL;

      if (next != NULL && *next != '\0' && strchr (OPENERS, *next) != NULL)
        *out++ = '|', open = next;
      else if ((*out++ = *open) == '\0')
        break;
    }
  if (strpbrk (text, OPENERS CLOSERS) == NULL)
    return text;
  return strpbrk (text, OPENERS) == text ? peel_brackets (text) : NULL;
}

/* Spaces go, but tabs are cells. */
static char *
trim (char *text)
{
  char *end = text + strlen (text);

  while (end > text && end[-1] == ' ')
    *--end = '\0';
  return text + strspn (text, " ");
}

/* Takes the same thing off every text. FALSE, with no change, unless all have it, with the same
 * words in it: "Level 3:" among "Tube 1:" is no bottle, and nor is "solve()" among "add(…)". */
static gboolean
peel_all (WaterListing **texts, Peeler *peel)
{
  g_autoptr (WaterListing) peeled = water_listing_new ();
  g_autofree char *common = NULL;

  for (guint i = 0; i < (*texts)->n_bottles; i++)
    {
      const WaterListedBottle *bottle = &(*texts)->bottles[i];
      g_autofree char *text = g_strdup (bottle->length > 0 ? bottle->words[0] : "");
      g_autofree char *front = NULL, *stem = NULL;
      char *rest = *text != '\0' && strlen (text) < 4096 ? peel (text) : NULL;

      water_listing_add_bottle (peeled, bottle->position);
      if (*text == '\0' && rest == NULL && bottle->length == 0)
        continue;
      if (rest == NULL)
        return FALSE;

      front = g_strndup (bottle->words[0],
                         MIN ((gsize) (rest - text), strcspn (bottle->words[0], OPENERS)));
      stem = water_words_find_stem (front);
      if (rest > text && common != NULL && !g_str_equal (stem, common))
        return FALSE;
      if (rest > text && common == NULL)
        common = g_steal_pointer (&stem);
      water_listing_add_word (peeled, trim (rest));
    }
  if (common == NULL)
    return FALSE;

  water_listing_free (*texts);
  *texts = g_steal_pointer (&peeled);
  return TRUE;
}

static WaterReading *
read_peeled (WaterListing **texts, const WaterHints *hints, WaterTrust trust)
{
  WaterReading *best;

  peel_all (texts, peel_label);
  best = water_cuts_read (*texts, hints, trust);
  if (peel_all (texts, peel_brackets))
    {
      peel_all (texts, peel_label);
      if (best != NULL)
        best->doubt += DOUBT_BRACKETS_KEPT;
      water_reading_offer (&best, water_cuts_read (*texts, hints, trust), 0);
    }
  return best;
}

/* Takes @texts. Dashes all down the margin are bullets if that makes sense, and otherwise empty
 * slots. */
static WaterReading *
read_texts (WaterListing *texts, const WaterHints *hints, WaterTrust trust)
{
  g_autoptr (WaterListing) plain = texts;
  g_autoptr (WaterListing) bulleted = water_listing_new ();
  WaterReading *best = NULL;

  for (guint i = 0; i < plain->n_bottles; i++)
    {
      water_listing_add_bottle (bulleted, plain->bottles[i].position);
      if (plain->bottles[i].length > 0 && !g_str_equal (plain->bottles[i].words[0], "-"))
        water_listing_add_word (bulleted, plain->bottles[i].words[0]);
    }
  if (peel_all (&bulleted, peel_bullet))
    best = read_peeled (&bulleted, hints, trust);
  if (!water_reading_is_valid (best))
    water_reading_offer (&best, read_peeled (&plain, hints, trust), 0);
  return best;
}

static void
add_text (WaterListing *texts, const char *position, const char *text)
{
  water_listing_add_bottle (texts, position);
  if (*text != '\0')
    water_listing_add_word (texts, text);
}

static WaterReading *
read_each_line (const WaterLine *lines, guint n_lines, const WaterHints *hints, gboolean blanks)
{
  WaterListing *texts = water_listing_new ();

  for (guint i = 0; i < n_lines; i++)
    {
      for (guint j = 0; blanks && i > 0 && j < lines[i].n_blanks; j++)
        add_text (texts, lines[i].blank, "");
      add_text (texts, lines[i].position, lines[i].text);
    }
  return read_texts (texts, hints, WATER_TRUST_PLAIN);
}

/* A bottle a line. A blank line among them is no bottle where the empty ones are spelled out, and
 * is one where the header counts it. Otherwise it could be either. */
static WaterReading *
read_line_by_line (const WaterLine *lines, guint n_lines, const WaterHints *hints)
{
  g_autoptr (WaterReading) reading = read_each_line (lines, n_lines, hints, FALSE);
  const char *stray = NULL;
  guint n_blanks = 0, n_spaced = 0;

  for (guint i = 1; i < n_lines; i++)
    {
      n_blanks += lines[i].n_blanks;
      n_spaced += lines[i].n_blanks > 0;
      stray = stray != NULL ? stray : lines[i].blank;
    }
  if (!water_reading_is_valid (reading) || n_spaced == 0 || n_spaced == n_lines - 1 ||
      water_reading_count_empty_bottles (reading) > reading->notes.n_added)
    return g_steal_pointer (&reading);

  if (n_blanks <= reading->notes.n_added)
    return read_each_line (lines, n_lines, hints, TRUE);
  if (reading->notes.n_added == 0 && reading->flaw == NULL)
    {
      reading->position = stray;
      reading->flaw = g_strdup (_ ("This blank line may or may not be an empty bottle. Write “-” "
                                   "for an empty bottle, or remove the line"));
    }
  return g_steal_pointer (&reading);
}

/* A layer a line, and a bottle to each label or, where there is none, to each paragraph. */
static WaterReading *
read_paragraphs (const WaterLine *lines, guint n_lines, const WaterHints *hints)
{
  gboolean labelled = water_body_measure_label (lines[0].text) == strlen (lines[0].text);
  g_autoptr (WaterListing) texts = water_listing_new ();

  for (guint i = 0, end; i < n_lines; i = end)
    {
      g_autoptr (GString) text = g_string_new (labelled ? "" : lines[i].text);

      for (end = i + 1; end < n_lines; end++)
        {
          const char *layer = lines[end].text;

          if (labelled ? water_body_measure_label (layer) == strlen (layer)
                       : lines[end].n_blanks > 0)
            break;
          g_string_append_printf (text, text->len > 0 ? ",%s" : "%s",
                                  g_str_has_prefix (layer, "- ") ? layer + 2 : layer);
        }
      add_text (texts, lines[i].position, text->str);
    }
  return texts->n_bottles > 1 && texts->n_bottles < n_lines
             ? water_cuts_read (texts, hints, WATER_TRUST_LOOSE)
             : NULL;
}

/* The pieces between each @separator. Spaces may come in runs, and the end of a line is one too. */
static WaterListing *
split_lines (const WaterLine *lines, guint n_lines, const char *separator)
{
  WaterListing *pieces = water_listing_new ();

  for (guint i = 0; i < n_lines; i++)
    {
      g_auto (GStrv) parts = g_strsplit (lines[i].text, separator, WATER_MAX_BOTTLES + 8);

      for (char **part = parts; *part != NULL && pieces->n_bottles < 2 * WATER_MAX_BOTTLES; part++)
        if (*trim (*part) != '\0' || (*separator != ' ' && (part[1] != NULL || i + 1 == n_lines)))
          add_text (pieces, lines[i].position, trim (*part));
    }
  return pieces;
}

static WaterReading *
read_pieces (
    const WaterListing *pieces, guint start, guint end, const WaterHints *hints, WaterTrust trust)
{
  WaterListing *texts = water_listing_new ();
  g_autoptr (WaterReading) reading = NULL;

  for (const WaterListedBottle *p = pieces->bottles + start; p < pieces->bottles + end; p++)
    add_text (texts, p->position, p->length > 0 ? p->words[0] : "");
  reading = read_texts (texts, hints, trust);
  if (reading == NULL || (start > 0 && reading->n_stray_numbers > 0))
    return NULL;
  reading->doubt += start > 0 ? DOUBT_HEADER : 0;
  return g_steal_pointer (&reading);
}

/* A last separator starts an empty bottle, as in "ab;ba;". But it only ends the list where a header
 * says so, or where cells spell the empty bottles out, as in "a,b;b,a;e,e;". */
static WaterReading *
read_terminated (const WaterListing *pieces, guint start, const WaterHints *hints, WaterTrust trust)
{
  g_autoptr (WaterReading) reading =
      read_pieces (pieces, start, pieces->n_bottles - 1, hints, trust);
  const WaterListedBottle *first = &pieces->bottles[start];

  if (reading == NULL || reading->notes.n_added > 0)
    return NULL;
  if (water_assumptions_has (&reading->notes, WATER_NOTE_EMPTY_WORD) ||
      (water_reading_count_empty_bottles (reading) > 0 && first->length > 0 &&
       strpbrk (first->words[0], ",\t") != NULL))
    reading->doubt += DOUBT_LIKELY_TERMINATOR;
  else
    reading->doubt += DOUBT_TERMINATOR;
  return g_steal_pointer (&reading);
}

/* Several bottles a line, perhaps after a header of numbers. */
static WaterReading *
read_separated (const WaterLine *lines,
                guint n_lines,
                const char *separator,
                WaterHints hints,
                WaterTrust trust)
{
  g_autoptr (WaterListing) pieces = split_lines (lines, n_lines, separator);
  guint n = pieces->n_bottles;
  WaterReading *best = NULL;

  for (guint start = 0; n > n_lines && start + 2 <= n; start++)
    {
      water_reading_offer (&best, read_pieces (pieces, start, n, &hints, trust), 0);
      if (pieces->bottles[n - 1].length == 0 && pieces->bottles[n - 2].length > 0)
        water_reading_offer (&best, read_terminated (pieces, start, &hints, trust), 0);

      if (pieces->bottles[start].length == 0 ||
          !water_hints_take_numbers (&hints, pieces->bottles[start].words[0]))
        break;
    }
  return best;
}

static WaterReading *
read_unnamed (const WaterLine *lines, guint n_lines, const WaterHints *hints)
{
  static const char *const separators[] = { ";", "|", "/", ",", "\t", "  ", " ", "-" };
  WaterReading *best = NULL;

  if (n_lines > 1 || strchr (lines[0].text, ';') == NULL)
    best = read_line_by_line (lines, n_lines, hints);
  if (n_lines > 2 && !water_reading_is_settled (best))
    water_reading_offer (&best, read_paragraphs (lines, n_lines, hints), DOUBT_SEPARATOR);

  for (gsize i = 0; i < G_N_ELEMENTS (separators) && !water_reading_is_settled (best); i++)
    {
      WaterTrust trust = n_lines > 1 ? WATER_TRUST_WILD
                         : i > 0     ? WATER_TRUST_LOOSE
                                     : WATER_TRUST_PLAIN;
      WaterReading *reading = NULL;

      if (strstr (lines[0].text, separators[i]) != NULL &&
          (*separators[i] != '-' || strchr (lines[0].text, ';') == NULL) &&
          (*separators[i] != ' ' || strchr (lines[0].text, '|') == NULL))
        reading = read_separated (lines, n_lines, separators[i], *hints, trust);
      water_reading_offer (&best, reading, trust == WATER_TRUST_PLAIN ? 0 : DOUBT_SEPARATOR);
    }
  return best;
}

WaterReading *
water_body_read (const WaterLine *lines, guint n_lines, const WaterHints *hints)
{
  WaterReading *best = read_unnamed (lines, n_lines, hints);
  gsize name = strcspn (lines[0].text, ":=");
  WaterLine rest = lines[0];

  /* "Level 3: ab;ba;" */
  if (n_lines == 1 && !water_reading_is_settled (best) && name < MAX_LABEL_BYTES &&
      rest.text[name] != '\0')
    {
      rest.text += name + 1;
      rest.text += strspn (rest.text, " \t");
      water_reading_offer (&best, read_unnamed (&rest, 1, hints), 0);
    }
  return best;
}

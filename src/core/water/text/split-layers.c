#include "core/water/text/split-layers.h"

#include "core/water/text/arrange-rows.h"

#define CELL_SEPARATORS ",;\t|"
#define WORD_SEPARATORS ",;\t "

/* What the bottles' texts look like, which says what layouts are worth trying. */
typedef enum
{
  CELLS = 1 << 0, /* some have several cells */
  WORDS = 1 << 1, /* or else several words */
  CODES = 1 << 2, /* or else some are a word that names no colour */
  NAMES = 1 << 3,
  ANY = CELLS | WORDS | CODES | NAMES,
} Form;

typedef enum
{
  BY_CELLS,
  BY_CELLS_WITH_MARGIN, /* blank first columns are empty slots */
  BY_WORDS,
  BY_LETTERS,
  BY_LETTERS_OF_ALL,       /* even of a word that says "empty" */
  BY_LETTERS_BUT_FOR_LAST, /* the last bottle's word says "empty" in some other language */
  BY_CAPITALS,
  BY_PAIRS,
  BY_SIGN,
} Cut;

typedef struct
{
  Form forms;
  Cut cut;
  int cost;
  const char *sign;
} Layout;

static const Layout layouts[] = {
  { CELLS, BY_CELLS, 0 },                                     /* red, light blue */
  { CELLS, BY_CELLS_WITH_MARGIN, WATER_COST_ALTERNATIVE },    /* ,red,blue */
  { WORDS | NAMES, BY_WORDS, 0 },                             /* red blue */
  { CODES, BY_LETTERS, 0 },                                   /* rb */
  { CELLS | CODES, BY_WORDS, WATER_COST_ALTERNATIVE },        /* red blue, green */
  { CODES, BY_LETTERS_OF_ALL, WATER_COST_FAR_FETCHED },       /* leer */
  { CODES, BY_LETTERS_BUT_FOR_LAST, WATER_COST_FAR_FETCHED }, /* tyhjä */
  { CODES, BY_CAPITALS, WATER_COST_FAR_FETCHED },             /* RdBl */
  { CODES, BY_PAIRS, WATER_COST_FAR_FETCHED },                /* 0112 */
  { ANY, BY_SIGN, WATER_COST_ALTERNATIVE, "-" },              /* red-blue */
  { ANY, BY_SIGN, WATER_COST_ALTERNATIVE, "/" },
  { ANY, BY_SIGN, WATER_COST_ALTERNATIVE, "_" },
  { ANY, BY_SIGN, WATER_COST_ALTERNATIVE, ":" },
  { ANY, BY_SIGN, WATER_COST_ALTERNATIVE, "." },
  { ANY, BY_SIGN, WATER_COST_ALTERNATIVE, "+" },
  { ANY, BY_SIGN, WATER_COST_ALTERNATIVE, ">" },
};

typedef struct
{
  WaterContext *context;
  const WaterSpan *texts;
  guint n_texts;
  Form form;
  guint margin;          /* the first columns that are blank in every row */
  guint width;           /* in cells, if all rows have as many; or 0 */
  gboolean has_gap_word; /* in some cell */
} Table;

/* Whether @word, alone, is a whole empty bottle, whose slots are not spelled out. */
static gboolean
is_empty_bottle (const WaterWord *word)
{
  return g_strv_contains ((const char *[]){ "-", "empty", "[]", NULL }, word->folded);
}

/* Of @cells, the first that is not blank, and the one after the last such. */
static void
find_filled (const GArray *cells, guint *start, guint *end)
{
  for (*end = cells->len;
       *end > 0 && water_span_length (g_array_index (cells, WaterSpan, *end - 1)) == 0;)
    --*end;
  for (*start = 0;
       *start < *end && water_span_length (g_array_index (cells, WaterSpan, *start)) == 0;)
    ++*start;
}

static void
table_take_row (Table *self, guint index)
{
  g_autoptr (GArray) cells = water_span_split (self->texts[index], CELL_SEPARATORS);
  g_autoptr (GPtrArray) words =
      water_span_split_words (self->texts[index], WORD_SEPARATORS, self->context);
  const WaterWord *first = words->len > 0 ? words->pdata[0] : NULL;
  guint start, end;

  find_filled (cells, &start, &end);
  self->margin = start < end ? MIN (self->margin, start) : self->margin;
  self->width = index == 0 || self->width == cells->len ? cells->len : 0;
  for (guint i = 0; i < words->len; i++)
    self->has_gap_word |= ((const WaterWord *) words->pdata[i])->is_gap;

  if (end - start > 1)
    self->form = CELLS;
  else if (words->len > 1)
    self->form = MIN (self->form, WORDS);
  else if (first != NULL && !first->names_colour && !is_empty_bottle (first))
    self->form = MIN (self->form, CODES);
}

/* A spreadsheet pads short rows with blank cells, which hint at the capacity but do not set it. A
 * file that has a word for "empty" does not mean a wholly blank row as a bottle. */
static void
add_cells (const Table *table, WaterSpan text, guint margin, WaterListing *listing)
{
  g_autoptr (GArray) array = water_span_split (text, CELL_SEPARATORS);
  const WaterSpan *cells = (const WaterSpan *) array->data;
  guint start, end;

  find_filled (array, &start, &end);
  if (end == 0 && table->has_gap_word && water_span_length (text) > 0)
    return;
  listing->width = MAX (table->width, margin) - margin;
  water_listing_add_bottle (listing, text.position);
  if (end - start != 1 || !is_empty_bottle (water_span_to_word (cells[start], table->context)))
    for (guint i = margin; i < end; i++)
      water_listing_add_word (listing, water_span_to_word (cells[i], table->context));
}

/* Adds the pieces of @word, each of @length characters. With a length of 0, each is a capital and
 * the small letters or digits after it. An emoji's variation selector is no character. */
static void
add_pieces (WaterContext *context, const WaterWord *word, guint length, WaterListing *listing)
{
  gsize size = strlen (word->text);
  g_autofree char *text = NULL;
  guint count = 0;

  /* The time that normalising takes can grow as the square of the size. */
  if (size > 8L * WATER_MAX_LISTED || !water_context_spend (context, 30 + size * size / 16))
    return;
  text = g_utf8_normalize (word->text, -1, G_NORMALIZE_NFC);
  g_string_truncate (context->scratch, 0);
  for (const char *p = text; *p != '\0' || count > 0;)
    {
      gunichar c = g_utf8_get_char (p);
      gboolean goes_on =
          length > 0 ? count < length : g_unichar_islower (c) || g_unichar_isdigit (c);

      if (count > 0 && (c == 0 || !goes_on))
        {
          water_listing_add_word (listing, water_context_get_word (context, context->scratch->str));
          g_string_truncate (context->scratch, 0);
          count = 0;
          continue;
        }
      p = g_utf8_next_char (p);
      if (!g_unichar_ismark (c))
        g_string_append_unichar (context->scratch, c), count++;
    }
}

static void
add_words (const Table *table, WaterSpan text, const Layout *layout, WaterListing *listing)
{
  WaterContext *context = table->context;
  g_autoptr (GPtrArray) words = water_span_split_words (text, WORD_SEPARATORS, context);
  const WaterWord *first = words->len > 0 ? words->pdata[0] : NULL;
  Cut cut = layout->cut;

  water_listing_add_bottle (listing, text.position);
  if (first == NULL || (words->len == 1 && is_empty_bottle (first)) ||
      (cut != BY_LETTERS_OF_ALL && words->len <= 3 &&
       water_span_to_word (text, context)->says_empty))
    return;

  if (cut == BY_SIGN)
    {
      g_autoptr (GArray) cells = water_span_split (text, layout->sign);

      for (guint i = 0; i < cells->len; i++)
        water_listing_add_word (listing,
                                water_span_to_word (g_array_index (cells, WaterSpan, i), context));
    }
  else if (cut == BY_WORDS ||
           (cut == BY_LETTERS_BUT_FOR_LAST &&
            first == water_span_to_word (table->texts[table->n_texts - 1], context)))
    for (guint i = 0; i < words->len; i++)
      water_listing_add_word (listing, words->pdata[i]);
  else
    add_pieces (context, first, cut == BY_CAPITALS ? 0 : cut == BY_PAIRS ? 2 : 1, listing);
}

static WaterParse *
try_layout (WaterAttempt attempt, const Table *table, const Layout *layout)
{
  g_autofree WaterListing *listing = NULL;
  WaterSpan inside = table->texts[0];

  inside.first += inside.first < inside.end;
  attempt.cost += layout->cost;
  if (!(layout->forms & table->form) || attempt.cost > WATER_COST_DEAREST_LAYOUT ||
      (layout->cut == BY_SIGN && water_span_find (inside, layout->sign) == NULL) ||
      (layout->cut == BY_CELLS_WITH_MARGIN && table->margin == 0))
    return NULL;

  listing = water_listing_new ();
  for (guint i = 0;
       i < table->n_texts && listing->n_words < WATER_MAX_LISTED &&
       water_context_spend (table->context, 50 + 4 * water_span_length (table->texts[i]));
       i++)
    if (layout->cut <= BY_CELLS_WITH_MARGIN)
      add_cells (table, table->texts[i], layout->cut == BY_CELLS ? table->margin : 0, listing);
    else
      add_words (table, table->texts[i], layout, listing);
  return water_arrange_rows (&attempt, listing);
}

/* Signs may pass for layers, so a valid parse does not rule out cutting at them. */
WaterParse *
water_split_layers (const WaterAttempt *attempt, const GArray *texts)
{
  Table table = { attempt->context, (const WaterSpan *) texts->data, texts->len, NAMES, G_MAXUINT };
  WaterParse *best = NULL;

  for (guint i = 0;
       i < texts->len &&
       water_context_spend (table.context, 60 + 8 * water_span_length (table.texts[i]));
       i++)
    table_take_row (&table, i);
  for (gsize i = 0; i < G_N_ELEMENTS (layouts) && !water_parse_is_settled (best); i++)
    if (layouts[i].cut == BY_SIGN || !water_parse_is_valid (best))
      water_parse_offer (&best, try_layout (*attempt, &table, &layouts[i]), 0);
  return best;
}

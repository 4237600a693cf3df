/* A move is two numbers with "to" or an arrow between them. Only a text with no such move is read
 * as bare pairs. */
#include "core/water/text/move-text.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/water/document/document.h"
#include "core/water/text/vocabulary.h"

#include <glib/gi18n.h>

#define MAX_TEXT_BYTES ((gsize) 4 << 20)
#define MAX_NUMBER 99999

typedef enum
{
  TOKEN_NUMBER,
  TOKEN_LETTER, /* a capital, which may name a bottle */
  TOKEN_WORD,
  TOKEN_BOTTLE, /* "tube", "no": a word that may stand before a bottle's number */
  TOKEN_FROM,
  TOKEN_TO,
  TOKEN_LABEL_END, /* ":" or "." */
  TOKEN_OPEN,
  TOKEN_CLOSE,
} TokenKind;

typedef struct
{
  TokenKind kind;
  guint value;
} Token;

/* FALSE for a token that plays no part in a move. */
static gboolean
classify (const SolventToken *token, Token *part)
{
  char next = token->start[token->length];

  if (token->kind == SOLVENT_TOKEN_NUMBER)
    *part = (Token){ TOKEN_NUMBER, MIN (g_ascii_strtoull (token->start, NULL, 10), MAX_NUMBER) };
  else if (token->length == 1 && g_ascii_isupper (*token->start) && !g_ascii_isdigit (next))
    *part = (Token){ TOKEN_LETTER, *token->start - 'A' + 1 };
  else if (solvent_lexer_is_sign (token, "([{"))
    part->kind = TOKEN_OPEN;
  else if (solvent_lexer_is_sign (token, ")]}"))
    part->kind = TOKEN_CLOSE;
  else if (token->kind == ':' || (token->kind == '.' && !g_ascii_isdigit (next)))
    part->kind = TOKEN_LABEL_END;
  else if (water_vocabulary_token_means (token, WATER_MEANING_TO))
    part->kind = TOKEN_TO;
  else if (token->kind != SOLVENT_TOKEN_WORD)
    return FALSE;
  else if (water_vocabulary_token_means (token, WATER_MEANING_FROM))
    part->kind = TOKEN_FROM;
  else
    part->kind =
        water_vocabulary_token_means (token, WATER_MEANING_NUMBER) ? TOKEN_BOTTLE : TOKEN_WORD;
  return TRUE;
}

/* The Tokens of a line, up to @end or to a comment. */
static GArray *
split (const char *line, const char *end)
{
  SolventLexer lexer = solvent_lexer_start (line, SOLVENT_LEXER_CAMEL_CASE);
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (Token));
  Token token = { 0 };

  while (solvent_lexer_next (&lexer) && lexer.token.start < end &&
         strncmp (lexer.token.start, "# ", 2) != 0 && strncmp (lexer.token.start, "//", 2) != 0)
    if (classify (&lexer.token, &token))
      g_array_append_val (tokens, token);
  return tokens;
}

static TokenKind
kind_at (GArray *tokens, guint index)
{
  return index < tokens->len ? g_array_index (tokens, Token, index).kind : TOKEN_WORD;
}

/* Moves @index past the words before a bottle's number, and returns whether that follows. */
static gboolean
find_bottle (GArray *tokens, guint *index, TokenKind kind)
{
  while (kind_at (tokens, *index) == TOKEN_BOTTLE || kind_at (tokens, *index) == TOKEN_LABEL_END ||
         kind_at (tokens, *index) == TOKEN_OPEN)
    ++*index;
  return kind_at (tokens, *index) == kind;
}

/* Past what a bottle holds, as in "3 (Red)" and "3 [1, 2]". */
static guint
skip_remark (GArray *tokens, guint index)
{
  guint end = index + 1;

  if (kind_at (tokens, index) == TOKEN_CLOSE)
    return end;
  while (end < tokens->len && end < index + 2 * WATER_MAX_LAYERS + 2 &&
         kind_at (tokens, end) != TOKEN_CLOSE && kind_at (tokens, end) != TOKEN_TO &&
         kind_at (tokens, end) != TOKEN_FROM)
    end++;
  return kind_at (tokens, index) == TOKEN_OPEN && kind_at (tokens, end) == TOKEN_CLOSE ? end + 1
                                                                                       : index;
}

static void
add_move (GArray *moves, GArray *tokens, guint from, guint to)
{
  WaterWrittenMove move = { g_array_index (tokens, Token, from).value,
                            g_array_index (tokens, Token, to).value };

  g_array_append_val (moves, move);
}

/* "from 3 … to 5" and "to 5 from 3", whatever else stands between. */
static void
find_keyed_moves (GArray *tokens, GArray *moves)
{
  guint ends[2] = { 0, 0 };

  for (guint i = 0; i < tokens->len; i++)
    {
      TokenKind kind = kind_at (tokens, i);
      guint number = i + 1;

      if ((kind == TOKEN_FROM || kind == TOKEN_TO) && find_bottle (tokens, &number, TOKEN_NUMBER))
        ends[kind == TOKEN_TO] = number;
      i = number - 1;
      if (ends[0] > 0 && ends[1] > 0)
        {
          add_move (moves, tokens, ends[0], ends[1]);
          ends[0] = ends[1] = 0;
        }
    }
}

/* "3 -> 5", "pour tube 3 (Red) into tube 5" and "A -> C". */
static void
find_worded_moves (GArray *tokens, GArray *moves)
{
  guint before = moves->len;

  find_keyed_moves (tokens, moves);
  for (guint i = 0, keyed = moves->len > before; !keyed && i < tokens->len; i++)
    {
      TokenKind kind = kind_at (tokens, i);
      guint next = kind <= TOKEN_LETTER ? skip_remark (tokens, i + 1) : i;

      if (kind > TOKEN_LETTER || kind_at (tokens, next++) != TOKEN_TO)
        continue;
      while (kind_at (tokens, next) == TOKEN_TO)
        next++;
      if (!find_bottle (tokens, &next, kind))
        i = next - 1;
      /* "1 -> 2 -> 3" is no move. */
      else if (kind_at (tokens, next + 1) == TOKEN_TO && next + 3 == tokens->len &&
               kind_at (tokens, next + 2) == kind)
        i = next + 2;
      else
        add_move (moves, tokens, i, next), i = next;
    }
}

gboolean
water_move_text_is_worded (const char *line)
{
  g_autoptr (GArray) tokens = split (line, line + strlen (line));
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (WaterWrittenMove));
  guint n_numbers = 0;

  /* "1 -> 2 1 2 1" is a bottle with a label. */
  for (guint i = 0; i < tokens->len && kind_at (tokens, i) != TOKEN_OPEN; i++)
    n_numbers += kind_at (tokens, i) == TOKEN_NUMBER;
  find_worded_moves (tokens, moves);
  return moves->len > 0 && n_numbers <= 4 * moves->len &&
         g_array_index (moves, WaterWrittenMove, 0).to <= WATER_MAX_BOTTLES;
}

/* Pairs in brackets, or else all the line's numbers after its label. A third number is the amount
 * unless the first counts the steps, so that reading goes to @steps for as long as it holds.
 * FALSE where the numbers make no pairs. */
static gboolean
find_pairs (GArray *tokens, GArray *moves, GArray *steps)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (guint));
  gboolean bracketed = FALSE;

  for (guint i = 0; i <= tokens->len; i++)
    {
      TokenKind kind = i < tokens->len ? kind_at (tokens, i) : TOKEN_CLOSE;
      const guint *found = (const guint *) numbers->data;

      if (kind == TOKEN_NUMBER)
        g_array_append_val (numbers, i);
      else if (numbers->len == 1 && (kind == TOKEN_LABEL_END || kind == TOKEN_OPEN ||
                                     (kind == TOKEN_CLOSE && !bracketed && i < tokens->len)))
        g_array_set_size (numbers, 0);
      else if (numbers->len > 0 && (kind == TOKEN_OPEN || kind == TOKEN_CLOSE))
        {
          if (numbers->len % 2 != 0 && numbers->len != 3)
            return FALSE;
          if (numbers->len == 3 && g_array_index (tokens, Token, found[0]).value == moves->len + 1)
            add_move (steps, tokens, found[1], found[2]);
          for (guint j = 0; j + 1 < numbers->len; j += 2)
            add_move (moves, tokens, found[j], found[j + 1]);
          g_array_set_size (numbers, 0);
        }
      bracketed |= kind == TOKEN_OPEN;
    }
  return TRUE;
}

static guint
count_kind (GArray *tokens, TokenKind kind)
{
  guint count = 0;

  for (guint i = 0; i < tokens->len; i++)
    count += kind_at (tokens, i) == kind;
  return count;
}

/* Solvent's own line ends in a colour's name, which may be anything. */
static const char *
find_own_end (const SolventLine *line)
{
  const char *open = memchr (line->start, '(', line->end - line->start);

  return g_str_has_prefix (line->start, "Step ") && open != NULL &&
                 g_strstr_len (line->start, open - line->start, ": pour ") != NULL &&
                 g_strstr_len (line->start, open - line->start, " onto ") != NULL
             ? open
             : NULL;
}

typedef struct
{
  GArray *moves;
  guint n_lines; /* with anything in them */
  guint n_move_lines;
  gboolean is_worded;
  gboolean is_own;
  const char *garbled; /* the first line among the moves that should be one, but is not */
} Scan;

/* Other lines may stand around the moves and between them, as where a solver prints each position.
 */
static void
scan_lines (Scan *scan, const char *text)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (WaterWrittenMove));
  const char *doubtful = NULL;

  for (SolventLine line = { 0 };
       scan->moves->len <= WATER_MAX_POURS && solvent_text_next_line (text, &line);)
    {
      const char *own_end = find_own_end (&line);
      g_autoptr (GArray) tokens = split (line.start, own_end != NULL ? own_end : line.end);
      guint before = scan->moves->len, n_numbers = count_kind (tokens, TOKEN_NUMBER);
      guint n_words = count_kind (tokens, TOKEN_WORD);
      gboolean should_be_move;

      if (scan->is_worded)
        find_worded_moves (tokens, scan->moves);
      else if (n_words > 2 * (n_numbers / 2) || count_kind (tokens, TOKEN_TO) > 0 ||
               !find_pairs (tokens, scan->moves, steps))
        g_array_set_size (scan->moves, before);

      should_be_move = n_numbers > 0 && (!scan->is_worded || count_kind (tokens, TOKEN_TO) > 0 ||
                                         (n_numbers == 2 && tokens->len == 2));
      if (scan->moves->len > before)
        {
          scan->garbled = scan->garbled != NULL ? scan->garbled : doubtful;
          scan->is_own |= own_end != NULL;
          scan->n_move_lines++;
        }
      else if (before > 0 && doubtful == NULL && should_be_move)
        doubtful = line.start;
      scan->n_lines += n_numbers + n_words > 0;
    }
  if (steps->len > 1 && steps->len == scan->moves->len)
    memcpy (scan->moves->data, steps->data, steps->len * sizeof (WaterWrittenMove));
}

/* JSON on one line, and of an object only its list of moves. NULL for other text. */
static char *
flatten_json (const char *text)
{
  const char *start = text + strspn (text, " \t\n"), *end;
  int depth = 0;

  if (*start == '{' && strchr (start, '[') != NULL)
    {
      const char *key = strstr (start, "\"moves\"");

      key = key != NULL ? key : strstr (start, "\"solution\"");
      start = strchr (key != NULL ? key : start, '[');
    }
  else if (*start != '[' || start[1 + strspn (start + 1, " \t")] != '\n')
    return NULL;

  for (end = start; end != NULL && *end != '\0' && (depth > 0 || end == start); end++)
    depth += (*end == '[') - (*end == ']');
  return start != NULL ? g_strdelimit (g_strndup (start, end - start), "\n", ' ') : NULL;
}

/* A copy of @text without a terminal's escape sequences, whose brackets would pass for JSON's. */
static char *
strip_escapes (const char *text)
{
  char *plain = g_malloc (strlen (text) + 1), *out = plain;

  for (gsize escape; *text != '\0'; text += MAX (escape, 1))
    if ((escape = solvent_lexer_measure_escape (text)) == 0)
      *out++ = *text;
  *out = '\0';
  return plain;
}

static WaterMoveText *
take_scan (const Scan *scan, const char *text)
{
  WaterMoveText *self = g_malloc (sizeof *self + scan->moves->len * sizeof (WaterWrittenMove));

  self->counts_from_one = scan->is_own;
  self->is_worded = scan->is_worded;
  self->is_plain = 2 * scan->n_move_lines > scan->n_lines && strstr (text, "[]") == NULL;
  self->n_moves = scan->moves->len;
  memcpy (self->moves, scan->moves->data, self->n_moves * sizeof (WaterWrittenMove));
  for (guint i = 0; i < self->n_moves; i++)
    self->is_plain &= self->moves[i].from != self->moves[i].to &&
                      MAX (self->moves[i].from, self->moves[i].to) <= WATER_MAX_BOTTLES;
  return self;
}

WaterMoveText *
water_move_text_read (const char *text, GError **error)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (WaterWrittenMove));
  gboolean too_long = strnlen (text, MAX_TEXT_BYTES) == MAX_TEXT_BYTES;
  g_autofree char *plain = strip_escapes (too_long ? "" : text);
  g_autofree char *json = flatten_json (plain);
  Scan scan = { moves };

  for (int worded = TRUE; worded >= FALSE && moves->len == 0; worded--)
    {
      scan = (Scan){ moves, .is_worded = worded };
      scan_lines (&scan, json != NULL ? json : plain);
    }

  if (too_long || moves->len > WATER_MAX_POURS)
    solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE, _ ("A list may have at most %d moves"),
                       WATER_MAX_POURS);
  else if (moves->len == 0)
    solvent_error_set (
        error, SOLVENT_ERROR_BAD_INPUT,
        _ ("No moves were found. Write each as “6 -> 14”, or as a pair such as “6 14”"));
  else if (scan.garbled != NULL)
    solvent_error_set_at (
        error, SOLVENT_ERROR_BAD_INPUT, plain, scan.garbled,
        _ ("This line stands among the moves, but is not one. Write each as “6 -> 14”"));
  else
    return take_scan (&scan, plain);
  return NULL;
}

void
water_move_text_free (WaterMoveText *self)
{
  g_free (self);
}

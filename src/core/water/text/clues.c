/* The clues to the top end, the strongest first: empty slots, a list of moves that sorts the level
 * only one way up, a remark, and hidden layers. A list of moves proves itself by sorting the level,
 * so it can be looked for loosely. */
#include "core/water/text/clues.h"

#include "core/water/document/edit.h"
#include "core/water/document/open-question.h"
#include "core/water/rules/rules.h"
#include "core/water/text/move-text.h"

#define MAX_NEAR_BYTES 32768 /* on each side of a level */
#define MAX_LISTS 8          /* of moves that are tried for one level */
#define MAX_STRIDE 4         /* numbers to a move: its step, two bottles and an amount */
#define MAX_COMMENT_LINES                                                                          \
  15 /* above the level; further off in a program, it is on something else */

/* What the text's moves sort. */
typedef struct
{
  WaterLevel levels[2];                   /* as read, and upside down */
  gboolean sorts[2][WATER_RULE_BALL + 1]; /* each of them, under each rule */
} Trial;

/* Whether the moves in @numbers, one every @stride from @start on, come to sort @level. */
static gboolean
sorts (WaterLevel level, const GArray *numbers, guint start, guint stride, guint base)
{
  for (guint i = start; i + 1 < numbers->len; i += stride)
    {
      guint from = g_array_index (numbers, guint, i) - base;
      guint to = g_array_index (numbers, guint, i + 1) - base;

      if (MAX (from, to) >= level.n_bottles ||
          water_rules_pour (&level, (WaterMove){ from, to }) == 0)
        return FALSE;
      if (water_rules_is_sorted (&level))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_sorted (const Trial *self, guint way)
{
  return self->sorts[way][WATER_RULE_WATER] || self->sorts[way][WATER_RULE_BALL];
}

/* The first list that sorts the level stands, since a part of it might also do so by chance. */
static void
try_numbers (Trial *self, const GArray *numbers, guint stride, guint start)
{
  if (has_sorted (self, 0) || has_sorted (self, 1))
    return;
  for (guint way = 0; way < 2; way++)
    for (WaterRule rule = WATER_RULE_WATER; rule <= WATER_RULE_BALL; rule++)
      {
        self->levels[way].rule = rule;
        self->sorts[way][rule] = sorts (self->levels[way], numbers, start, stride, 0) ||
                                 sorts (self->levels[way], numbers, start, stride, 1);
      }
}

/* "3 -> 5" and "from 3 to 5", whatever stands between them. */
static void
try_worded_moves (Trial *self, const char *text)
{
  g_autoptr (WaterMoveText) written = water_move_text_read (text, NULL);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; written != NULL && i < written->n_moves; i++)
    g_array_append_vals (numbers, (guint[]){ written->moves[i].from, written->moves[i].to }, 2);
  try_numbers (self, numbers, 2, 0);
}

/* The numbers after a word such as "solution", however they are written. */
static void
try_listed_moves (Trial *self, SolventLexer lexer)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (guint));

  while (solvent_lexer_next (&lexer))
    if (lexer.token.kind == SOLVENT_TOKEN_NUMBER)
      g_array_append_vals (numbers, &(guint){ g_ascii_strtoull (lexer.token.start, NULL, 10) }, 1);
  for (guint stride = 2; stride <= MAX_STRIDE; stride++)
    for (guint start = 0; start < stride; start++)
      try_numbers (self, numbers, stride, start);
}

/* Settles the order where the moves in @text allow just one. Returns whether they need balls. */
static gboolean
take_moves (WaterDocument *document, const char *text)
{
  SolventLexer lexer = solvent_lexer_start (text, SOLVENT_LEXER_CAMEL_CASE);
  g_autoptr (WaterDocument) flipped = water_document_copy (document);
  gboolean as_read, upside_down;
  Trial trial;

  water_edit_flip (flipped);
  trial = (Trial){ { document->level, flipped->level } };
  try_worded_moves (&trial, text);
  for (guint count = 0; count < MAX_LISTS && solvent_lexer_next (&lexer);)
    if (water_vocabulary_token_means (&lexer.token, WATER_MEANING_MOVES))
      try_listed_moves (&trial, lexer), count++;

  as_read = has_sorted (&trial, 0), upside_down = has_sorted (&trial, 1);
  if (as_read != upside_down && document->unknown_order)
    water_open_question_answer_order (document, document->text.listed_top_first != upside_down);
  return (as_read || upside_down) && !trial.sorts[0][WATER_RULE_WATER] &&
         !trial.sorts[1][WATER_RULE_WATER];
}

/* A game hides the lower layers, and shows the top. */
static void
take_hidden_layers (WaterDocument *document)
{
  guint n_upright = 0, n_inverted = 0;

  for (guint i = 0; i < document->level.n_bottles; i++)
    {
      const WaterBottle *bottle = &document->level.bottles[i];
      gboolean hides_bottom = bottle->layers[0] == WATER_HIDDEN;
      gboolean hides_top = bottle->layers[MAX (bottle->height, 1) - 1] == WATER_HIDDEN;

      n_upright += hides_bottom && !hides_top;
      n_inverted += hides_top && !hides_bottom;
    }
  if (n_upright > 1 && n_inverted == 0)
    document->unknown_order = FALSE;
  else if (n_inverted > 1 && n_upright == 0 && !document->text.is_plain_listing)
    water_edit_flip (document);
}

/* Whether the text is [["Red", …], …] and nothing else, as Solvent exports a level. */
static gboolean
is_array_of_names (const char *text)
{
  SolventLexer lexer = solvent_lexer_start (text, SOLVENT_LEXER_STRINGS);
  const SolventToken *token = &lexer.token;
  int depth = 0;

  while (solvent_lexer_next (&lexer))
    {
      gboolean is_layer = *token->start == '"' || (token->kind == SOLVENT_TOKEN_WORD &&
                                                   solvent_lexer_is_among (token, "null"));

      depth += (token->kind == '[') - (token->kind == ']');
      if (is_layer ? depth != 2 : !solvent_lexer_is_sign (token, "[],\t\n"))
        return FALSE;
    }
  return TRUE;
}

/* Whether the order is stated, and not just by a comment that is far from the @first level. */
static gboolean
states_order (const WaterParse *parse, const WaterParse *first)
{
  const char *comment = parse->header.order_comment, *level = first->position;
  guint n_lines = 0;

  if (comment != NULL && !parse->is_bare)
    for (const char *p = MIN (comment, level); p < MAX (comment, level); p++)
      n_lines += *p == '\n';
  return water_order_is_stated (parse->header.order) &&
         n_lines <= (comment < level ? MAX_COMMENT_LINES : first->level.n_bottles + 1U);
}

static gboolean
speaks_of_balls_alone (const char *text)
{
  SolventLexer lexer = solvent_lexer_start (text, SOLVENT_LEXER_CAMEL_CASE);
  gboolean found = FALSE;

  while (solvent_lexer_next (&lexer) && lexer.at - text < MAX_NEAR_BYTES)
    if (lexer.token.kind == SOLVENT_TOKEN_WORD)
      {
        if (water_vocabulary_token_means (&lexer.token, WATER_MEANING_LIQUID))
          return FALSE;
        found |= water_vocabulary_token_means (&lexer.token, WATER_MEANING_BALLS);
      }
  return found;
}

/* The text from the level before the one at @index to the level after it. */
static char *
dup_surroundings (GPtrArray *levels, guint index)
{
  WaterParse **parses = (WaterParse **) levels->pdata;
  const char *at = parses[index]->position;
  const char *start = index > 0 ? parses[index - 1]->position : parses[index]->context->text;
  gssize before = CLAMP (at - start, 0, MAX_NEAR_BYTES), after = strnlen (at, MAX_NEAR_BYTES);

  if (index + 1 < levels->len)
    after = CLAMP (parses[index + 1]->position - at, 0, after);
  return g_utf8_make_valid (at - before, before + after);
}

void
water_clues_apply (WaterDocument *document, GPtrArray *levels, guint index)
{
  const WaterParse *parse = levels->pdata[index];
  g_autofree char *surroundings = dup_surroundings (levels, index);
  gboolean is_export = is_array_of_names (parse->context->text), needs_balls;

  document->text.is_plain_listing = (is_export || parse->is_bare) &&
                                    parse->header.order == WATER_ORDER_UNSTATED &&
                                    !water_assumptions_has (&parse->notes, WATER_NOTE_ONE_LIST);
  document->unknown_order = !parse->shows_order;
  needs_balls =
      !is_export && document->level.rule != WATER_RULE_DRAIN && take_moves (document, surroundings);
  if (states_order (parse, levels->pdata[0]))
    document->unknown_order = FALSE;
  if (document->unknown_order)
    take_hidden_layers (document);
  if (is_export && document->text.is_plain_listing)
    water_open_question_assume_order (document);

  /* Some games move a whole run of balls, so this is only the likelier rule. */
  if (!parse->header.has_rule &&
      (needs_balls || (!parse->is_bare && speaks_of_balls_alone (parse->context->text))))
    {
      document->level.rule = WATER_RULE_BALL;
      document->unknown_rule = TRUE;
    }
}

#include "core/water/text/read.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/water/document/edit.h"
#include "core/water/document/open-question.h"
#include "core/water/rules/counts.h"
#include "core/water/text/clues.h"
#include "core/water/text/obstacle-text.h"
#include "core/water/text/other-formats.h"
#include "core/water/text/sections.h"
#include "core/water/text/tokens.h"
#include "core/water/text/tree-idioms.h"
#include "core/water/text/tree-levels.h"

#include <glib/gi18n.h>

static guint
count_valid (GPtrArray *levels)
{
  return water_parse_list_count (levels, water_parse_is_valid);
}

/* More levels are better. But one with a typo in it is better than one with nothing to sort. */
static guint
rank (GPtrArray *levels)
{
  if (water_parse_list_count (levels, water_parse_is_puzzle) > 0)
    return 3 + count_valid (levels);
  if (levels->len == 0)
    return 0;
  return ((WaterParse *) levels->pdata[0])->has_typo ? 3 : 1 + (count_valid (levels) > 0);
}

/* Whether one of them is a level, but for a typo at most. Bottles of two layers may as well be
 * moves. */
static gboolean
shows_level (GPtrArray *levels)
{
  const WaterParse *first = levels->len > 0 ? levels->pdata[0] : NULL;

  return count_valid (levels) > 0 ||
         (first != NULL && first->has_typo && first->level.bottles[0].capacity > 2);
}

/* Keeps the better of two ways to read one text, and frees the other. In a tie, @one stays. */
static GPtrArray *
choose (GPtrArray *one, GPtrArray *other)
{
  gboolean change = rank (other) > rank (one);

  if (rank (other) == rank (one) && one->len > 0)
    change = ((WaterParse *) other->pdata[0])->cost + WATER_COST_UNMARKED <
             ((WaterParse *) one->pdata[0])->cost;
  g_ptr_array_unref (change ? one : other);
  return change ? other : one;
}

/* The text as a tree, or as lines. Where lists nest, the tree comes first. */
static GPtrArray *
read_tokens (const WaterAttempt *attempt, WaterSpan text)
{
  g_autoptr (WaterTree) tree = water_tree_new (attempt->context, text);
  GPtrArray *lined, *nested;

  water_tree_idioms_rewrite (tree, attempt->context);
  if (tree->depth <= 1)
    {
      lined = water_sections_read (attempt, text);
      return water_parse_list_count (lined, water_parse_is_settled) > 1 || tree->flaw != NULL
                 ? lined
                 : choose (lined, water_tree_levels_read (attempt, tree));
    }

  nested = water_tree_levels_read (attempt, tree);
  if (tree->flaw != NULL || count_valid (nested) > 0)
    return nested;
  lined = water_sections_read (attempt, text);
  if (nested->len > 0 && lined->len > 0 && !water_parse_is_puzzle (lined->pdata[0]))
    g_ptr_array_set_size (lined, 0);
  return choose (lined, nested);
}

/* A rule or an obstacle in a comment holds for the whole text, and so for no one level of many. */
static gboolean
check_pack (GPtrArray *levels, const char *text, GError **error)
{
  const char *line = strstr (text, "# obstacle:");

  if (levels->len > WATER_MAX_LEVELS)
    return solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                              _ ("A file may hold at most %d levels"), WATER_MAX_LEVELS);
  line = line != NULL ? line : strstr (((WaterParse *) levels->pdata[0])->position, "# rule:");
  line = line != NULL ? line : strstr (text, "# whole pours");
  return line == NULL ||
         solvent_error_set_at (error, SOLVENT_ERROR_BAD_INPUT, text, line,
                               _ ("This file holds several levels, so it is not clear which of "
                                  "them this line is for. Keep one level in it"));
}

static void
fail_as_unknown (const char *text, const char *line, GError **error)
{
  g_autofree char *quoted = NULL;

  if (text[strspn (text, "[], \t\n")] == '\0' && strchr (text, '[') != NULL)
    {
      solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                         strchr (text, '[') == strrchr (text, '[') ? _ ("There are no bottles")
                                                                   : _ ("Every bottle is empty"));
      return;
    }
  line += strspn (line, " \t");
  quoted = solvent_text_excerpt (line, line + strcspn (line, "\n"));
  solvent_error_set_at (
      error, SOLVENT_ERROR_BAD_INPUT, text, line,
      _ ("Solvent does not understand how “%s” lists a level. A bottle a line works, such as "
         "“red, blue”, with “-” for an empty one; so does [[\"red\", \"blue\"], [\"blue\", "
         "\"red\"], []]"),
      quoted);
}

/* At least one parse, or an error. */
static GPtrArray *
find_levels (WaterContext *context, GError **error)
{
  const char *text = context->text, *odd_line = NULL;
  WaterAttempt attempt = { context }, literal = { context };
  gboolean unsure = FALSE;
  g_autoptr (GArray) tokens =
      water_tokens_new (context, text, WATER_COMMENTS_ALL, &attempt.header, &unsure);
  g_autoptr (GPtrArray) levels = read_tokens (&attempt, water_span_of (tokens, text));

  /* What looked like a comment may have been a colour or an empty slot. */
  if (count_valid (levels) == 0 && unsure)
    {
      g_autoptr (GArray) more =
          water_tokens_new (context, text, WATER_COMMENTS_SURE, &literal.header, &unsure);

      levels = choose (levels, read_tokens (&literal, water_span_of (more, text)));
    }
  if (levels->len == 0)
    odd_line = water_sections_find_odd_line (context, water_span_of (tokens, text));

  if (context->error != NULL)
    g_propagate_error (error, g_error_copy (context->error));
  else if (!shows_level (levels) && !water_other_formats_check (text, TRUE, error))
    return NULL;
  else if (odd_line != NULL)
    fail_as_unknown (text, odd_line, error);
  else if (levels->len == 1 || check_pack (levels, text, error))
    return g_steal_pointer (&levels);
  return NULL;
}

static WaterDocument *
open_from_pack (GPtrArray *pack, guint index, GError **error)
{
  WaterDocument *document = water_parse_to_document (pack->pdata[index], error);

  if (document != NULL)
    {
      water_clues_apply (document, pack, index);
      document->text.pack = g_ptr_array_ref (pack);
      document->text.pack_index = index;
    }
  return document;
}

WaterDocument *
water_read (const char *text, SolventBudget *budget, WaterDocument **draft, GError **error)
{
  g_autoptr (WaterContext) context = NULL;
  g_autoptr (GPtrArray) levels = NULL;
  g_autoptr (WaterDocument) document = NULL;
  WaterParse **parses;

  if (!water_other_formats_check (text, FALSE, error))
    return NULL;
  if (strnlen (text, WATER_MAX_TEXT_BYTES) == WATER_MAX_TEXT_BYTES)
    {
      solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("This is too long to be a level"));
      return NULL;
    }
  context = water_context_new (text, budget);
  if ((levels = find_levels (context, error)) == NULL)
    return NULL;

  parses = (WaterParse **) levels->pdata;
  for (guint i = 0; levels->len > 1 && i < levels->len; i++)
    if (water_parse_is_valid (parses[i]) && parses[i]->flaw == NULL)
      return open_from_pack (levels, i, error);

  document = water_parse_to_document (parses[0], error);
  if (document == NULL || !water_obstacle_text_read (document, text, error))
    return NULL;
  water_clues_apply (document, levels, 0);
  if (water_counts_check (&document->level, &document->palette, error))
    return g_steal_pointer (&document);
  if (draft != NULL && levels->len == 1 && parses[0]->fit == WATER_FIT_MISCOUNTED)
    *draft = g_steal_pointer (&document);
  return NULL;
}

static gboolean
states_rule (const WaterDocument *document, guint index)
{
  return ((WaterParse *) document->text.pack->pdata[index])->header.has_rule;
}

WaterDocument *
water_read_from_pack (const WaterDocument *document, guint index, GError **error)
{
  WaterDocument *other = open_from_pack (document->text.pack, index, error);

  /* What is known of one level of a file holds for the rest. */
  if (other != NULL && other->unknown_order && !document->unknown_order)
    water_open_question_answer_order (other, document->text.listed_top_first);
  if (other != NULL && !document->unknown_rule && !states_rule (document, index) &&
      !states_rule (document, document->text.pack_index))
    water_edit_set_rule (other, document->level.rule);
  return other;
}

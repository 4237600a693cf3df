#include "core/water/text/read.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/water/rules/counts.h"
#include "core/water/text/comments.h"
#include "core/water/text/impostor.h"
#include "core/water/text/nesting.h"
#include "core/water/text/obstacle-text.h"
#include "core/water/text/sections.h"

#include <glib/gi18n.h>

static guint
count_valid (GPtrArray *readings)
{
  guint count = 0;

  for (guint i = 0; i < readings->len; i++)
    count += water_reading_is_valid (readings->pdata[i]);
  return count;
}

/* More levels are better. But one with a slip in it is better than one with nothing to sort. */
static int
rate (GPtrArray *readings)
{
  int n_valid = (int) count_valid (readings);

  for (guint i = 0; i < readings->len; i++)
    if (water_reading_is_puzzle (readings->pdata[i]))
      return 2 + n_valid;
  return readings->len > 0 && ((WaterReading *) readings->pdata[0])->has_slip ? 2
                                                                              : MIN (n_valid, 1);
}

/* Keeps the better of two ways to read one text, and frees the other. In a tie, @one stays. */
static GPtrArray *
choose (GPtrArray *one, GPtrArray *other)
{
  int lead = rate (other) - rate (one);

  if (lead == 0 && (one->len == 0 || other->len == 0))
    lead = (int) other->len;
  else if (lead == 0)
    lead = ((WaterReading *) one->pdata[0])->doubt - ((WaterReading *) other->pdata[0])->doubt;
  g_ptr_array_unref (lead > 0 ? one : other);
  return lead > 0 ? other : one;
}

/* The levels in a text without comments. */
static GPtrArray *
read_bare (const char *bare, const WaterHints *hints)
{
  g_autoptr (WaterTree) tree = water_tree_new (bare);
  GPtrArray *nested =
      tree->flaw == NULL ? water_nesting_read (tree, hints) : water_reading_list_new ();
  GPtrArray *lined;

  /* A list that was cut off may have lost its empty bottles, so no part of it is read. */
  if (tree->flaw != NULL && tree->depth > 1)
    g_ptr_array_add (nested, water_reading_new_flawed (g_strdup (tree->flaw), tree->fault, 0));
  if (tree->depth > 1 && nested->len > 0 && (tree->flaw != NULL || count_valid (nested) > 0))
    return nested;

  lined = water_sections_read (bare, hints);
  if (tree->depth > 1 && nested->len > 0 &&
      (lined->len == 0 || !water_reading_is_puzzle (lined->pdata[0])))
    g_ptr_array_set_size (lined, 0);
  return choose (lined, nested);
}

/* A rule or an obstacle in a comment holds for the whole text, and so for no one level of many. */
static gboolean
check_pack (GPtrArray *levels, const char *text, const char *bare, GError **error)
{
  const char *after_first = text + (((WaterReading *) levels->pdata[0])->position - bare);
  const char *own = strstr (text, "# obstacle:");

  if (levels->len > WATER_MAX_LEVELS)
    return solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                              _ ("A file may hold at most %d levels"), WATER_MAX_LEVELS);
  own = own != NULL ? own : strstr (after_first, "# rule:");
  own = own != NULL ? own : strstr (text, "# whole pours");
  return own == NULL ||
         solvent_error_set_at (error, SOLVENT_ERROR_BAD_INPUT, text, own,
                               _ ("This file holds several levels, so it is not clear which of "
                                  "them this line is for. Keep one level in it"));
}

/* One reading for each level of @text, or none where it is not understood. */
static GPtrArray *
read_without_comments (const char *text, gboolean unsure, GError **error)
{
  g_autoptr (GRefString) bare = g_ref_string_new (text);
  g_autoptr (GPtrArray) levels = NULL;
  WaterHints hints = { 0 };

  if (!water_comments_blank (bare, unsure, &hints, error))
    return NULL;
  levels = read_bare (bare, &hints);
  for (guint i = 0; i < levels->len; i++)
    ((WaterReading *) levels->pdata[i])->text = g_ref_string_acquire (bare);
  return levels->len < 2 || check_pack (levels, text, bare, error) ? g_steal_pointer (&levels)
                                                                   : NULL;
}

static void
fail_as_unknown (const char *text, GError **error)
{
  g_autofree char *bare = g_strdup (text);
  g_autofree char *quoted = NULL;
  const char *line;

  if (text[strspn (text, "[], \t\n")] == '\0' && strchr (text, '[') != NULL)
    {
      solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                         strchr (text, '[') == strrchr (text, '[') ? _ ("There are no bottles")
                                                                   : _ ("Every bottle is empty"));
      return;
    }

  water_comments_blank (bare, TRUE, &(WaterHints){ 0 }, NULL);
  line = text + (water_sections_find_odd_line (bare) - bare);
  line += strspn (line, " \t");
  quoted = solvent_text_excerpt (line, line + strcspn (line, "\n"));
  solvent_error_set_at (
      error, SOLVENT_ERROR_BAD_INPUT, text, line,
      _ ("Solvent does not understand how “%s” lists a level. A bottle a line works, such as "
         "“red, blue”, with “-” for an empty one; so does [[\"red\", \"blue\"], [\"blue\", "
         "\"red\"], []]"),
      quoted);
}

static gboolean
has_unsure_comments (const char *text)
{
  g_autofree char *sure = g_strdup (text);
  g_autofree char *all = g_strdup (text);

  water_comments_blank (sure, FALSE, &(WaterHints){ 0 }, NULL);
  water_comments_blank (all, TRUE, &(WaterHints){ 0 }, NULL);
  return !g_str_equal (sure, all);
}

/* At least one reading, or an error. */
static GPtrArray *
find_levels (const char *text, GError **error)
{
  g_autoptr (GPtrArray) levels = NULL;
  GPtrArray *literal;

  if (!water_impostor_check (text, FALSE, error))
    return NULL;
  if (strnlen (text, WATER_MAX_TEXT_BYTES) == WATER_MAX_TEXT_BYTES)
    {
      solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("This is too long to be a level"));
      return NULL;
    }
  if ((levels = read_without_comments (text, TRUE, error)) == NULL)
    return NULL;
  if (count_valid (levels) == 0 && has_unsure_comments (text) &&
      (literal = read_without_comments (text, FALSE, NULL)) != NULL)
    levels = choose (levels, literal);

  if (count_valid (levels) == 0 && !water_impostor_check (text, TRUE, error))
    return NULL;
  if (levels->len == 0)
    {
      fail_as_unknown (text, error);
      return NULL;
    }
  return g_steal_pointer (&levels);
}

static WaterDocument *
open_single (const WaterReading *reading, const char *text, GError **error)
{
  g_autoptr (WaterDocument) document = water_reading_to_document (reading, error);

  return document != NULL && water_obstacle_text_read (document, text, error)
             ? g_steal_pointer (&document)
             : NULL;
}

static WaterDocument *
open_from_pack (GPtrArray *pack, guint index, GError **error)
{
  WaterDocument *document = water_reading_to_document (pack->pdata[index], error);

  if (document != NULL)
    {
      document->text.pack = g_ptr_array_ref (pack);
      document->text.pack_index = index;
    }
  return document;
}

WaterDocument *
water_read (const char *text, GError **error)
{
  g_autoptr (GPtrArray) levels = find_levels (text, error);
  g_autoptr (WaterDocument) document = NULL;

  if (levels == NULL)
    return NULL;
  for (guint i = 0; levels->len > 1 && i < levels->len; i++)
    if (water_reading_is_valid (levels->pdata[i]) &&
        ((WaterReading *) levels->pdata[i])->flaw == NULL)
      return open_from_pack (levels, i, error);

  document = open_single (levels->pdata[0], text, error);
  return document != NULL && water_counts_check (&document->level, &document->palette, error)
             ? g_steal_pointer (&document)
             : NULL;
}

WaterDocument *
water_read_miscounted (const char *text)
{
  g_autoptr (GPtrArray) levels = find_levels (text, NULL);

  return levels != NULL && levels->len == 1 &&
                 ((WaterReading *) levels->pdata[0])->fit == WATER_FIT_MISCOUNTED
             ? open_single (levels->pdata[0], text, NULL)
             : NULL;
}

WaterDocument *
water_read_from_pack (const WaterDocument *document, guint index, GError **error)
{
  return open_from_pack (document->text.pack, index, error);
}

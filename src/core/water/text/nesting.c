#include "core/water/text/nesting.h"

#include "core/water/text/nested-bottles.h"
#include "core/water/text/sections.h"
#include "core/water/text/words.h"

#include <glib/gi18n.h>

#define MAX_MISSES 200
#define SHORTEST_LEVEL strlen ("ab;ba;")

typedef struct
{
  GPtrArray *levels;
  guint n_misses;         /* strings that were tried in vain */
  gboolean enters_asides; /* keys such as "solution" and "goal" */
} Walk;

/* What the groups around a node say of it. */
typedef struct
{
  WaterHints hints;
  const WaterNode *capacities;
  const char *key;  /* the nearest */
  gboolean in_list; /* the node has no key, and is not at the top */
} Scope;

static WaterKey
classify (const WaterNode *node)
{
  return node->key != NULL ? water_hints_classify (node->key) : WATER_KEY_HARMLESS;
}

static gboolean
is_list_of_numbers (const WaterNode *node)
{
  const WaterNode *child = node->first;

  while (child != NULL && child->word != NULL && water_words_read_number (child->word, NULL))
    child = child->next;
  return node->first != NULL && child == NULL;
}

/* Takes what @node sets, and returns whether that was all of it. */
static gboolean
take_setting (Scope *scope, const WaterNode *node, WaterAssumptions *ignored)
{
  WaterKey key = classify (node);

  if (node->key == NULL)
    return node->word != NULL && water_hints_take_order (&scope->hints, node->word);
  if (node->word != NULL)
    return water_hints_take (&scope->hints, node->key, node->word) ||
           water_hints_take_order (&scope->hints, node->word);
  if (key == WATER_KEY_CAPACITY && is_list_of_numbers (node))
    {
      scope->capacities = node;
      return TRUE;
    }
  if (key != WATER_KEY_SETTINGS)
    return FALSE;
  for (const WaterNode *child = node->first; child != NULL; child = child->next)
    if (child->n_children > 2)
      return FALSE; /* the level may be among them */

  for (const WaterNode *child = node->first; child != NULL; child = child->next)
    if (!take_setting (scope, child, ignored))
      water_nested_bottles_note_key (ignored, child->key != NULL ? child : node);
  return TRUE;
}

/* What tells the bottles of @group from its other children: "tube" for "tube1 = […]". */
static char *
find_stem (const WaterNode *group, const WaterNode *child)
{
  const char *name = child->key != NULL ? child->key : group->statements ? child->head : NULL;

  return water_words_find_stem (name != NULL ? name : "");
}

static gboolean
is_plain_list (const WaterNode *group)
{
  for (const WaterNode *child = group->first; child != NULL; child = child->next)
    if (child->key != NULL)
      return FALSE;
  return !group->statements;
}

/* The stem that most of the lists in @group have, or else most of its keys. */
static char *
find_common_stem (const WaterNode *group, gboolean *of_lists)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  char *common = NULL;
  guint most = 1;

  for (int lists = TRUE; lists >= FALSE && common == NULL; lists--)
    {
      g_hash_table_remove_all (counts);
      *of_lists = lists;
      for (const WaterNode *child = group->first; child != NULL; child = child->next)
        if (lists ? child->word == NULL : child->key != NULL && !group->statements)
          {
            char *stem = find_stem (group, child);
            guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, stem)) + 1;

            if (count > most)
              most = count, g_free (common), common = g_strdup (stem);
            g_hash_table_insert (counts, stem, GUINT_TO_POINTER (count));
          }
    }
  return common;
}

/* The children of @group that may be its bottles. In a plain list that is all of them. Elsewhere
 * it is those named alike, and none if anything that could be a bottle is not among them. */
static GPtrArray *
find_members (const WaterNode *group)
{
  GPtrArray *members = g_ptr_array_new ();
  gboolean plain = is_plain_list (group), of_lists = FALSE;
  g_autofree char *common = plain ? NULL : find_common_stem (group, &of_lists);

  for (WaterNode *child = group->first; child != NULL && (plain || common != NULL);
       child = child->next)
    {
      g_autofree char *stem = plain ? NULL : find_stem (group, child);
      gboolean is_list = child->word == NULL, alike = plain || g_str_equal (stem, common);

      if (plain || (alike && (is_list || !of_lists || water_words_says_empty (child->word))) ||
          (is_list && members->len > 0 && water_words_says_empty (stem) &&
           !is_list_of_numbers (child)))
        g_ptr_array_add (members, child);
      else if (!is_list && members->len > 0 && alike && (child->key == NULL || *common != '\0'))
        {
          g_ptr_array_set_size (members, 0);
          break;
        }
    }
  return members;
}

static void
add_level (Walk *walk, WaterReading *reading, const Scope *scope)
{
  g_free (reading->family);
  reading->family = water_words_find_stem (scope->key != NULL ? scope->key : "");
  reading->is_inner = scope->in_list;
  g_ptr_array_add (walk->levels, reading);
}

/* A whole level in a string, as in grid = "5;4;b,y,r,b;…". */
static void
visit_word (Walk *walk, const WaterNode *node, const Scope *scope)
{
  g_autoptr (GPtrArray) readings = NULL;

  if (walk->n_misses > MAX_MISSES + walk->levels->len || !node->quoted ||
      strlen (node->word) < SHORTEST_LEVEL || !water_words_is_repetitive (node->word))
    return;
  readings = water_sections_read (node->word, &scope->hints);
  walk->n_misses += readings->len == 0 || !water_reading_is_puzzle (readings->pdata[0]);
  while (readings->len > 0)
    {
      g_autoptr (WaterReading) reading = g_ptr_array_steal_index (readings, 0);

      reading->position = node->position;
      if (water_reading_is_puzzle (reading))
        add_level (walk, g_steal_pointer (&reading), scope);
    }
}

static gboolean
has_puzzle (const Walk *walk, guint start)
{
  for (guint i = start; i < walk->levels->len; i++)
    if (water_reading_is_puzzle (walk->levels->pdata[i]))
      return TRUE;
  return FALSE;
}

static void visit (Walk *walk, const WaterNode *node, Scope scope);

/* In a list of levels, one that is not understood keeps its place, so the rest keep their numbers.
 */
static void
hold_places (Walk *walk, guint start, GArray *counts, const WaterNode *group)
{
  guint n_found = 0, n_lists = 0, index = 0, at = start;

  for (const WaterNode *child = group->first; child != NULL; child = child->next)
    n_lists += child->word == NULL, n_found += g_array_index (counts, guint, index++) > 0;
  if (n_found < 2 || n_found == counts->len || 2 * n_found < counts->len ||
      walk->levels->len > WATER_MAX_LEVELS)
    return;

  index = 0;
  for (const WaterNode *child = group->first; child != NULL; child = child->next, index++)
    if (g_array_index (counts, guint, index) > 0)
      at += g_array_index (counts, guint, index);
    else if (child->word == NULL || n_lists == 0)
      {
        WaterReading *gap = water_reading_new_flawed (
            g_strdup (_ ("This level is not written as the others are")), child->position, 0);

        gap->family = g_strdup (((WaterReading *) walk->levels->pdata[start])->family);
        g_ptr_array_insert (walk->levels, (int) at++, gap);
      }
}

/* Looks for levels in each child. The keys of those that hold none may be rules. */
static void
visit_children (Walk *walk,
                const WaterNode *group,
                GPtrArray *others,
                const Scope *scope,
                WaterAssumptions *ignored)
{
  g_autoptr (GArray) counts = g_array_new (FALSE, FALSE, sizeof (guint));
  guint start = walk->levels->len;
  gboolean has_own_key = FALSE;

  /* Beside "bottles" or "tubes", no other key holds a level. */
  for (guint i = 0; i < others->len && !group->statements; i++)
    {
      const WaterNode *child = others->pdata[i];

      has_own_key |= child->key != NULL && child->word == NULL &&
                     water_words_is_among (child->key, "bottles tubes");
    }

  for (guint i = 0; i < others->len; i++)
    {
      const WaterNode *child = others->pdata[i];
      guint count = walk->levels->len;
      Scope inner = *scope;

      inner.in_list = child->key == NULL && !group->statements && group->n_children > 1;
      if (count <= WATER_MAX_LEVELS &&
          (walk->enters_asides || classify (child) != WATER_KEY_ASIDE) &&
          (!has_own_key ||
           (child->key != NULL && water_words_is_among (child->key, "bottles tubes"))))
        visit (walk, child, inner);
      count = walk->levels->len - count;
      g_array_append_val (counts, count);
      if (count == 0)
        water_nested_bottles_note_key (ignored, child);
    }
  if (is_plain_list (group) && counts->len == group->n_children)
    hold_places (walk, start, counts, group);
}

static void
visit_group (Walk *walk, const WaterNode *group, Scope *scope)
{
  g_autoptr (GPtrArray) members = find_members (group);
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  g_autoptr (WaterReading) own = NULL;
  WaterAssumptions ignored = { 0 }, beside = { 0 };
  guint start = walk->levels->len, next = 0;

  for (WaterNode *child = group->first; child != NULL; child = child->next)
    {
      gboolean is_member = next < members->len && members->pdata[next] == child;

      next += is_member;
      if (!is_member && take_setting (scope, child, &ignored))
        continue;
      g_ptr_array_add (others, child);
      if (!is_member)
        water_nested_bottles_note_key (&beside, child);
    }

  own = water_nested_bottles_read (members, scope->capacities, &scope->hints,
                                   members->len == group->n_children && !group->statements
                                       ? WATER_TRUST_SURE
                                       : WATER_TRUST_PLAIN);
  if (!water_reading_is_puzzle (own) && !water_reading_is_settled (own))
    visit_children (walk, group, others, scope, &ignored);
  if (own != NULL &&
      (walk->levels->len == start || (!has_puzzle (walk, start) && own->fit > WATER_FIT_FLAWED)))
    {
      g_ptr_array_set_size (walk->levels, (int) start);
      ignored = beside;
      add_level (walk, g_steal_pointer (&own), scope);
    }
  for (guint i = start; i < walk->levels->len && ignored.n_keys > 0; i++)
    water_assumptions_add_keys_of (&((WaterReading *) walk->levels->pdata[i])->notes, &ignored);
}

static void
visit (Walk *walk, const WaterNode *node, Scope scope)
{
  scope.key = node->key != NULL ? node->key : scope.key;
  if (node->word != NULL)
    visit_word (walk, node, &scope);
  else if (node->n_children > 0)
    visit_group (walk, node, &scope);
}

/* Whether @reading is a level beyond doubt, unlike a table of moves or of directions. */
static gboolean
is_convincing (const WaterReading *reading)
{
  gboolean tall = water_level_usual_capacity (&reading->level) > 2;

  if (water_reading_is_puzzle (reading))
    return tall || water_level_count (&reading->level, WATER_EMPTY) > 0;
  return reading->fit == WATER_FIT_MISCOUNTED && tall &&
         water_reading_count_empty_bottles (reading) > 0;
}

/* Takes @found. Where some readings convince, the others stay only under keys like theirs. Where
 * none does, the best stays, unless it is a part of something larger that was not understood. */
static GPtrArray *
drop_chance_finds (GPtrArray *found)
{
  g_autoptr (GHashTable) families = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *kept = water_reading_list_new ();
  WaterReading *best = NULL;

  for (guint i = 0; i < found->len; i++)
    if (is_convincing (found->pdata[i]))
      g_hash_table_add (families, g_strdup (((WaterReading *) found->pdata[i])->family));

  for (guint i = 0; i < found->len; i++)
    {
      g_autoptr (WaterReading) reading = found->pdata[i];

      if (g_hash_table_contains (families, reading->family))
        g_ptr_array_add (kept, g_steal_pointer (&reading));
      else if (g_hash_table_size (families) == 0 && !reading->is_inner)
        water_reading_offer (&best, g_steal_pointer (&reading), 0);
    }
  if (best != NULL)
    g_ptr_array_add (kept, best);
  g_free (g_ptr_array_free (found, FALSE));
  return kept;
}

GPtrArray *
water_nesting_read (const WaterTree *tree, const WaterHints *hints)
{
  Walk walk = { water_reading_list_new () };

  visit (&walk, tree->root, (Scope){ *hints });
  if (walk.levels->len == 0)
    {
      walk.enters_asides = TRUE;
      visit (&walk, tree->root, (Scope){ *hints });
    }
  return drop_chance_finds (walk.levels);
}

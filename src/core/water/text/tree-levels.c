#include "core/water/text/tree-levels.h"

#include "core/water/text/sections.h"
#include "core/water/text/tokens.h"
#include "core/water/text/tree-bottles.h"
#include "core/water/text/tree-shape.h"
#include "core/water/text/tree-statements.h"

#include <glib/gi18n.h>

#define MAX_MISSES 200
#define SHORTEST_LEVEL strlen ("ab;ba;")

typedef struct
{
  GPtrArray *levels;
  const char *no_stem;        /* that of a node with no name */
  guint n_misses;             /* strings that were tried in vain */
  gboolean enters_lookalikes; /* keys such as "solution" and "goal" */
} Walk;

/* What the groups around a node say of it. */
typedef struct
{
  WaterAttempt attempt;
  const WaterNode *capacities;
  const char *family;    /* the stem of the nearest key */
  gboolean is_list_item; /* the node has no key, and is not at the top */
} Scope;

/* Takes what @node sets, and returns whether that was all of it. */
static gboolean
take_setting (Scope *scope, const WaterNode *node, WaterAssumptions *ignored)
{
  WaterKey key = node->key != NULL ? node->key->key : WATER_KEY_HARMLESS;
  WaterHeader *header = &scope->attempt.header;

  if (node->text != NULL)
    return (node->key != NULL && water_header_take_setting (header, node->key, node->text)) ||
           water_header_take_order (header, node->text);
  if (key == WATER_KEY_CAPACITY && water_tree_shape_is_list_of_numbers (node))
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
      water_tree_bottles_note_key (ignored, child->key != NULL ? child : node);
  return TRUE;
}

/* What tells the bottles of @group from its other children: "tube" for "tube1 = […]". */
static const char *
get_stem (const Walk *walk, const WaterNode *group, const WaterNode *child)
{
  const WaterWord *name = child->key != NULL ? child->key : group->statements ? child->head : NULL;

  return name != NULL ? name->stem : walk->no_stem;
}

/* The stem that most of the @lists in @group have, or else most of its keys; or NULL. */
static const char *
find_common_stem (const Walk *walk, const WaterNode *group, gboolean lists)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  const char *common = NULL;
  guint most = 1;

  for (const WaterNode *child = group->first; child != NULL; child = child->next)
    if (lists ? child->text == NULL : child->key != NULL && !group->statements)
      {
        const char *stem = get_stem (walk, group, child);
        guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, stem)) + 1;

        if (count > most)
          most = count, common = stem;
        g_hash_table_insert (counts, (gpointer) stem, GUINT_TO_POINTER (count));
      }
  return common;
}

/* The children of @group that may be its bottles. In a plain list that is all of them. Elsewhere
 * it is those named alike, and none if anything that could be a bottle is not among them. */
static GPtrArray *
find_bottles (const Walk *walk, const WaterNode *group)
{
  GPtrArray *bottles = g_ptr_array_new ();
  gboolean plain = water_tree_shape_is_plain_list (group);
  const char *of_lists = plain ? walk->no_stem : find_common_stem (walk, group, TRUE);
  const char *common = of_lists != NULL ? of_lists : find_common_stem (walk, group, FALSE);
  guint n_filled_lists = 0;

  for (const WaterNode *child = group->first; child != NULL; child = child->next)
    n_filled_lists += child->n_children > 0;
  for (WaterNode *child = group->first; child != NULL && common != NULL; child = child->next)
    {
      const char *stem = get_stem (walk, group, child);
      gboolean is_list = child->text == NULL, alike = stem == common;

      if (plain && n_filled_lists > 1 &&
          water_tree_shape_is_other_argument (group, child, bottles->len == 0))
        continue;
      if (plain ||
          (alike && (is_list || of_lists == NULL || water_vocabulary_says_empty (child->text))) ||
          (is_list && bottles->len > 0 && water_vocabulary_says_empty (stem) &&
           !water_tree_shape_is_list_of_numbers (child)))
        g_ptr_array_add (bottles, child);
      else if (!is_list && bottles->len > 0 && alike && (child->key == NULL || *common != '\0'))
        {
          g_ptr_array_set_size (bottles, 0);
          break;
        }
    }
  return bottles;
}

static void
add_level (Walk *walk, WaterParse *parse, const Scope *scope)
{
  parse->family = scope->family;
  parse->is_list_item = scope->is_list_item;
  g_ptr_array_add (walk->levels, parse);
}

/* Whether @text has few different characters for its length, as every level has. */
static gboolean
is_repetitive (const char *text)
{
  gboolean seen[256] = { FALSE };
  gsize length = 0, n_seen = 0;

  for (; text[length] != '\0'; length++)
    {
      n_seen += !seen[(guchar) text[length]];
      seen[(guchar) text[length]] = TRUE;
    }
  return length >= SHORTEST_LEVEL && 2 * n_seen <= length;
}

/* A whole level in a string, as in grid = "5;4;b,y,r,b;…". */
static void
visit_string (Walk *walk, const WaterNode *node, const Scope *scope)
{
  g_autoptr (GArray) tokens = NULL;
  g_autoptr (GPtrArray) parses = NULL;

  if (walk->n_misses > MAX_MISSES + walk->levels->len || !is_repetitive (node->text))
    return;
  tokens = water_tokens_new (scope->attempt.context, node->text, WATER_COMMENTS_NONE, NULL, NULL);
  parses = water_sections_read (&scope->attempt, water_span_of (tokens, node->text));
  walk->n_misses += parses->len == 0 || !water_parse_is_puzzle (parses->pdata[0]);
  while (parses->len > 0)
    {
      g_autoptr (WaterParse) parse = g_ptr_array_steal_index (parses, 0);

      parse->position = node->position;
      parse->is_bare = FALSE;
      if (water_parse_is_puzzle (parse))
        add_level (walk, g_steal_pointer (&parse), scope);
    }
}

/* In a list of levels, one that is not understood keeps its place, so the rest keep their numbers.
 * The levels of @group begin at @start, and each child gave as many as @counts says. */
static void
hold_places (Walk *walk, guint start, const guint *counts, const WaterNode *group)
{
  guint n_found = 0, n_lists = 0, index = 0;

  for (const WaterNode *child = group->first; child != NULL; child = child->next)
    n_lists += child->text == NULL, n_found += counts[index++] > 0;
  if (n_found < 2 || 2 * n_found < group->n_children || walk->levels->len > WATER_MAX_LEVELS)
    return;

  for (const WaterNode *child = group->first; child != NULL;
       child = child->next, start += *counts++)
    if (*counts == 0 && (child->text == NULL || n_lists == 0))
      {
        const WaterParse *last = walk->levels->pdata[walk->levels->len - 1];
        WaterParse *parse = water_parse_new (
            last->context, g_strdup (_ ("This level is not written as the others are")),
            child->position, 0);

        parse->family = last->family;
        g_ptr_array_insert (walk->levels, (int) start++, parse);
      }
}

static gboolean
is_under_bottles (const WaterNode *node)
{
  return node->key != NULL && water_vocabulary_means (node->key->text, WATER_MEANING_BOTTLES);
}

static void visit (Walk *walk, const WaterNode *node, Scope scope);

/* Looks for levels in each of the @children. The keys of those that hold none may be rules. */
static void
visit_children (
    Walk *walk, const WaterNode *group, GPtrArray *children, Scope scope, WaterAssumptions *ignored)
{
  g_autofree guint *counts = g_new (guint, children->len);
  const WaterNode **nodes = (const WaterNode **) children->pdata;
  guint start = walk->levels->len;
  gboolean has_bottles = FALSE;

  /* Beside a key such as "bottles", no other holds a level. */
  for (guint i = 0; i < children->len && !group->statements; i++)
    has_bottles |= nodes[i]->text == NULL && is_under_bottles (nodes[i]);

  for (guint i = 0; i < children->len; i++)
    {
      const WaterWord *key = nodes[i]->key;
      guint before = walk->levels->len;

      scope.is_list_item = key == NULL && !group->statements && group->n_children > 1;
      if (before <= WATER_MAX_LEVELS && (!has_bottles || is_under_bottles (nodes[i])) &&
          (walk->enters_lookalikes || key == NULL || key->key != WATER_KEY_LOOKALIKE))
        visit (walk, nodes[i], scope);
      if ((counts[i] = walk->levels->len - before) == 0)
        water_tree_bottles_note_key (ignored, nodes[i]);
    }
  if (water_tree_shape_is_plain_list (group) && children->len == group->n_children)
    hold_places (walk, start, counts, group);
}

/* The level that the statements of @group build up, or NULL. The rest of them use the level, so
 * only their plain settings stay among the keys @beside it. */
static WaterParse *
read_statements (const WaterNode *group, Scope scope, WaterAssumptions *beside)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) bottles =
      water_tree_statements_gather (group, nodes, &scope.attempt.header.n_made);
  g_autoptr (WaterParse) parse =
      bottles != NULL ? water_tree_bottles_read (scope.attempt, bottles, scope.capacities) : NULL;

  if (!water_parse_is_puzzle (parse) && !water_parse_is_settled (parse))
    return NULL;
  *beside = (WaterAssumptions){ 0 };
  for (const WaterNode *child = group->first; child != NULL; child = child->next)
    if (child->text != NULL && child->key != NULL && strchr (child->key->text, '[') == NULL &&
        !take_setting (&scope, child, beside))
      water_tree_bottles_note_key (beside, child);
  return g_steal_pointer (&parse);
}

static WaterParse *
read_bottles (const WaterNode *group, GPtrArray *bottles, Scope scope)
{
  if (bottles->len > 1)
    scope.attempt.header.n_made = water_tree_statements_count_made (group, bottles->pdata[0]);
  return water_tree_bottles_read (scope.attempt, bottles, scope.capacities);
}

/* The level of which @group has the rows on the screen, or NULL. A row does not add up alone. */
static WaterParse *
read_screen_rows (const WaterNode *group, Scope scope)
{
  g_autoptr (GPtrArray) bottles = g_ptr_array_new ();
  g_autoptr (WaterParse) first = NULL, whole = NULL;

  for (const WaterNode *row = group->first; row != NULL; row = row->next)
    {
      if (row->first == NULL || row->first->text != NULL || !water_tree_shape_is_plain_list (row) ||
          bottles->len + row->n_children > WATER_MAX_BOTTLES)
        return NULL;
      for (WaterNode *bottle = row->first; bottle != NULL; bottle = bottle->next)
        g_ptr_array_add (bottles, bottle);
      if (row == group->first)
        first = water_tree_bottles_read (scope.attempt, bottles, NULL);
    }
  whole = water_tree_bottles_read (scope.attempt, bottles, scope.capacities);
  return water_parse_is_puzzle (whole) &&
                 whole->n_colours + water_parse_count_empty_bottles (whole) ==
                     whole->level.n_bottles &&
                 (!water_parse_is_valid (first) ||
                  water_assumptions_has (&first->notes, WATER_NOTE_COLUMNS))
             ? g_steal_pointer (&whole)
             : NULL;
}

/* The group is a level itself, unless its children hold better ones. */
static void
visit_group (Walk *walk, const WaterNode *group, Scope scope)
{
  g_autoptr (GPtrArray) bottles = find_bottles (walk, group);
  g_autoptr (GPtrArray) children = g_ptr_array_new ();
  g_autoptr (WaterParse) own = NULL;
  WaterAssumptions ignored = { 0 }, beside = { 0 };
  guint start = walk->levels->len, next = 0;
  gboolean has_puzzle = FALSE;

  for (WaterNode *child = group->first;
       child != NULL && water_context_spend (scope.attempt.context, 20); child = child->next)
    {
      gboolean is_bottle = next < bottles->len && bottles->pdata[next] == child;

      next += is_bottle;
      if (!is_bottle && take_setting (&scope, child, &ignored))
        continue;
      g_ptr_array_add (children, child);
      if (!is_bottle)
        water_tree_bottles_note_key (&beside, child);
    }

  scope.attempt.cost =
      bottles->len == group->n_children && !group->statements ? 0 : WATER_COST_UNMARKED;
  if (group->statements || group->last->head != NULL)
    own = read_statements (group, scope, &beside);
  if (own == NULL)
    own = read_bottles (group, bottles, scope);
  if (!water_parse_is_puzzle (own) && group->n_children > 1 &&
      water_tree_shape_is_plain_list (group))
    water_parse_offer (&own, read_screen_rows (group, scope), 0);
  if (!water_parse_is_puzzle (own) && !water_parse_is_settled (own))
    visit_children (walk, group, children, scope, &ignored);
  for (guint i = start; i < walk->levels->len && !has_puzzle; i++)
    has_puzzle = water_parse_is_puzzle (walk->levels->pdata[i]);
  if (own != NULL && (walk->levels->len == start || (!has_puzzle && own->fit > WATER_FIT_FLAWED)))
    {
      g_ptr_array_set_size (walk->levels, (int) start);
      ignored = beside;
      add_level (walk, g_steal_pointer (&own), &scope);
    }
  for (guint i = start; i < walk->levels->len && ignored.n_keys > 0; i++)
    water_assumptions_add_keys_of (&((WaterParse *) walk->levels->pdata[i])->notes, &ignored);
}

static void
visit (Walk *walk, const WaterNode *node, Scope scope)
{
  if (node->key != NULL)
    scope.family = node->key->stem;
  if (node->quoted && water_context_spend (scope.attempt.context, 10))
    visit_string (walk, node, &scope);
  else if (node->n_children > 0 && !water_tree_shape_is_palette (node) &&
           water_context_spend (scope.attempt.context, 60))
    visit_group (walk, node, scope);
}

/* Whether @parse is a level beyond doubt, unlike a table of moves or of directions. */
static gboolean
is_convincing (const WaterParse *parse)
{
  gboolean tall = water_level_usual_capacity (&parse->level) > 2;

  if (water_parse_is_puzzle (parse))
    return tall || water_level_count (&parse->level, WATER_EMPTY) > 0;
  return parse->fit == WATER_FIT_MISCOUNTED && tall && water_parse_count_empty_bottles (parse) > 0;
}

/* Takes @found. Where some parses convince, the others stay only under keys like theirs. Where
 * none does, the best stays, unless it is a part of something larger that was not understood. */
static GPtrArray *
drop_chance_finds (GPtrArray *found)
{
  g_autoptr (GHashTable) families = g_hash_table_new (NULL, NULL);
  GPtrArray *kept = water_parse_list_new ();
  WaterParse *best = NULL;

  for (guint i = 0; i < found->len; i++)
    if (is_convincing (found->pdata[i]))
      g_hash_table_add (families, (gpointer) ((WaterParse *) found->pdata[i])->family);

  for (guint i = 0; i < found->len; i++)
    {
      g_autoptr (WaterParse) parse = found->pdata[i];

      if (g_hash_table_contains (families, parse->family))
        g_ptr_array_add (kept, g_steal_pointer (&parse));
      else if (g_hash_table_size (families) == 0 && !parse->is_list_item)
        water_parse_offer (&best, g_steal_pointer (&parse), 0);
    }
  if (best != NULL)
    g_ptr_array_add (kept, best);
  g_free (g_ptr_array_free (found, FALSE));
  return kept;
}

GPtrArray *
water_tree_levels_read (const WaterAttempt *attempt, const WaterTree *tree)
{
  Walk walk = { water_parse_list_new (), water_context_get_word (attempt->context, "")->stem };

  /* A list that was cut off may have lost its empty bottles, so no part of it is read. */
  if (tree->flaw != NULL)
    {
      g_ptr_array_add (walk.levels, water_parse_new (attempt->context, g_strdup (tree->flaw),
                                                     tree->position, 0));
      return walk.levels;
    }
  for (; walk.enters_lookalikes <= TRUE && walk.levels->len == 0; walk.enters_lookalikes++)
    visit (&walk, tree->root, (Scope){ *attempt, .family = walk.no_stem });
  return drop_chance_finds (walk.levels);
}

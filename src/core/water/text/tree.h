/* The lists in a text as a tree, however it writes them: JSON, YAML, TOML or a program's literals.
 *
 * This knows no one language. Brackets of any shape nest, and so does YAML's indentation. What
 * stands before ":" or "=" is a key, and what stands just before a bracket is its head. */
#pragma once

#include "core/water/text/span.h"

typedef struct _WaterNode WaterNode;

/* A leaf with a text, or a group of nodes. */
struct _WaterNode
{
  const char *position;
  const WaterWord *key;  /* or NULL */
  const WaterWord *head; /* "Tube" in "Tube(…)", or NULL */
  const char *text;      /* a string, or all between two commas; NULL for a group */
  gboolean quoted;
  guint copies;        /* 1, or 4 for the 0 in "[0] * 4" */
  gboolean statements; /* the group is code, and not one list: the whole text, or a block */
  gboolean in_parts;   /* the group is a bottle, and its children are the statements that fill it */
  guint n_children;
  WaterNode *first;
  WaterNode *last;
  WaterNode *next;
};

typedef struct
{
  WaterNode *root;
  const char *flaw;     /* how the brackets go wrong, or NULL */
  const char *position; /* and where */
  guint depth;          /* of the deepest bracket */
  GPtrArray *nodes;
  GStringChunk *strings;
} WaterTree;

WaterTree *water_tree_new (WaterContext *context, WaterSpan text);
void water_tree_free (WaterTree *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterTree, water_tree_free)

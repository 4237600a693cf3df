/* The lists in a text, however it writes them: JSON, YAML, TOML or the literals of a program.
 *
 * This knows no one language. Brackets of any shape nest, and so does YAML's indentation. What
 * stands before ":" or "=" is a key, and what stands just before a bracket is its head. */
#pragma once

#include <glib.h>

typedef struct _WaterNode WaterNode;

/* A word, or a group of nodes. */
struct _WaterNode
{
  const char *position; /* in the text */
  const char *key;      /* or NULL */
  const char *head;     /* "Tube" in "Tube(…)", or NULL */
  const char *word;     /* a string, or all between two commas; NULL for a group */
  gboolean quoted;
  guint copies;        /* 1, or 4 for the 0 in "[0] * 4" */
  gboolean statements; /* the group is code, and not one list: the whole text, or a block */
  guint n_children;
  WaterNode *first;
  WaterNode *last;
  WaterNode *next;
};

typedef struct
{
  WaterNode *root;
  const char *fault; /* the place where the brackets go wrong, or NULL */
  char *flaw;        /* and how */
  guint depth;       /* of the deepest bracket */
  GPtrArray *nodes;
  GStringChunk *strings;
} WaterTree;

/* @text has had its comments blanked, and must outlast the tree. */
WaterTree *water_tree_new (const char *text);
void water_tree_free (WaterTree *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterTree, water_tree_free)

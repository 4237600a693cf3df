#include "core/water/text/tree-shape.h"

gboolean
water_tree_shape_is_list_of_numbers (const WaterNode *node)
{
  const WaterNode *child = node->first;

  while (child != NULL && child->text != NULL && water_vocabulary_read_number (child->text, NULL))
    child = child->next;
  return node->first != NULL && child == NULL;
}

gboolean
water_tree_shape_is_plain_list (const WaterNode *group)
{
  for (const WaterNode *child = group->first; child != NULL; child = child->next)
    if (child->key != NULL)
      return FALSE;
  return !group->statements;
}

/* The largest part of @node, if that may be red, green and blue; otherwise -1. */
static int
find_brightest (const WaterNode *node)
{
  guint most = 0, part;

  if (node->n_children < 3 || node->n_children > 4 || !water_tree_shape_is_list_of_numbers (node))
    return -1;
  for (const WaterNode *child = node->first; child != NULL; child = child->next)
    if (water_vocabulary_read_number (child->text, &part))
      most = MAX (most, part);
  return most <= 255 ? (int) most : -1;
}

gboolean
water_tree_shape_is_palette (const WaterNode *node)
{
  int most = 0;

  for (const WaterNode *child = node->first; child != NULL && most >= 0; child = child->next)
    most = find_brightest (child) < 0 ? -1 : MAX (most, find_brightest (child));
  return most == 255 || find_brightest (node) >= 100;
}

gboolean
water_tree_shape_is_other_argument (const WaterNode *call,
                                    const WaterNode *child,
                                    gboolean is_before)
{
  return call->head != NULL && child->text != NULL && *child->text != '\0' &&
         !water_vocabulary_says_empty (child->text) &&
         (is_before || (water_vocabulary_read_number (child->text, NULL) && *child->text != '0'));
}

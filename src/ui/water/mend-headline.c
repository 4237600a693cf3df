#include "ui/water/mend-headline.h"

#include <glib/gi18n.h>

char *
water_mend_headline_make_title (const WaterScene *scene)
{
  const WaterMending *mending = &scene->mending;

  if (mending->busy)
    return g_strdup (_ ("Reading…"));
  if (mending->failed)
    return g_strdup (_ ("Still no level found"));
  if (mending->tool == WATER_TOOL_ROWS)
    return g_strdup (_ ("Mark the rows"));
  if (scene->matter == WATER_MATTER_UNREAD)
    return g_strdup (_ ("No level found in the picture"));
  if (mending->tool != WATER_TOOL_NONE)
    return g_strdup (_ ("Read the picture again"));
  if (scene->matter == WATER_MATTER_COVER)
    return g_strdup_printf (_ ("What covers bottle %u?"),
                            water_mending_find_cover (scene->document) + 1);
  if (scene->matter == WATER_MATTER_RULE)
    return g_strdup (_ ("What does a move take?"));
  return g_strdup (scene->document->sampled ? _ ("Check the reading") : _ ("Probably misread"));
}

static const char *
instruct (const WaterScene *scene)
{
  const WaterMending *mending = &scene->mending;

  if (mending->tool == WATER_TOOL_BOTTLE)
    return _ ("Drag a box around one full bottle, and Solvent looks for the others");
  if (mending->tool == WATER_TOOL_CROP)
    return _ ("Drag a box around all the bottles");
  if (mending->tool == WATER_TOOL_STRAIGHTEN)
    return _ ("Drag a line along one bottle, and the picture turns to stand it upright");
  if (mending->first.width > 0)
    return _ ("Now click the last bottle of that row");
  if (water_mending_get_marks (mending, scene->document)->n_rows > 0)
    return _ ("Click the first bottle of the next row, or press Done");
  return _ ("Drag a box around the first bottle of a row, from its bottom layer to its top one");
}

char *
water_mend_headline_make_detail (const WaterScene *scene)
{
  const WaterDocument *document = scene->document;
  g_autoptr (GError) error = NULL;

  if (scene->mending.tool != WATER_TOOL_NONE)
    return g_strdup (instruct (scene));
  if (scene->matter == WATER_MATTER_COVER)
    return g_strdup (_ ("The picture does not show what opens it"));
  if (scene->matter == WATER_MATTER_RULE)
    return g_strdup (_ ("A picture cannot show whether the top piece moves alone, or with all of "
                        "its colour that lie under it"));
  if (!water_counts_check (&document->level, &document->palette, &error))
    return g_strdup (error->message);
  if (document->picture == NULL)
    return g_strdup (_ ("Compare the bottles with the game, and correct any that differ"));
  return g_strdup (_ ("Each dot shows how its layer was read. Click a wrong layer to correct it, "
                      "or a bottle that was missed to add it"));
}

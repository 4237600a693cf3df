#include "ui/water/correction-headline.h"

#include <glib/gi18n.h>

char *
water_correction_headline_make_title (const WaterScene *scene)
{
  const WaterCorrection *correction = &scene->correction;

  if (correction->busy)
    return g_strdup (_ ("Reading…"));
  if (correction->failed)
    return g_strdup (_ ("Still no level found"));
  if (correction->tool == WATER_TOOL_ROWS)
    return g_strdup (_ ("Mark the rows"));
  if (scene->issue == WATER_ISSUE_UNREAD)
    return g_strdup (_ ("No level found in the picture"));
  if (correction->tool != WATER_TOOL_NONE)
    return g_strdup (_ ("Read the picture again"));
  if (scene->issue == WATER_ISSUE_COVER)
    return g_strdup_printf (_ ("What covers bottle %u?"),
                            water_correction_find_cover (scene->document) + 1);
  if (scene->issue == WATER_ISSUE_RULE)
    return g_strdup (_ ("What does a move take?"));
  return g_strdup (scene->document->picture.sampled ? _ ("Check the reading")
                                                    : _ ("Probably misread"));
}

static const char *
instruct (const WaterScene *scene)
{
  const WaterCorrection *correction = &scene->correction;

  if (correction->tool == WATER_TOOL_BOTTLE)
    return _ ("Drag a box around one full bottle, and Solvent looks for the others");
  if (correction->tool == WATER_TOOL_CROP)
    return _ ("Drag a box around all the bottles");
  if (correction->tool == WATER_TOOL_STRAIGHTEN)
    return _ ("Drag a line along one bottle, and the picture turns to stand it upright");
  if (correction->first.width > 0)
    return _ ("Now click the last bottle of that row");
  if (water_correction_get_marks (correction, scene->document)->n_rows > 0)
    return _ ("Click the first bottle of the next row, or press Done");
  return _ ("Drag a box around the first bottle of a row, from its bottom layer to its top one");
}

char *
water_correction_headline_make_detail (const WaterScene *scene)
{
  const WaterDocument *document = scene->document;
  g_autoptr (GError) error = NULL;

  if (scene->correction.tool != WATER_TOOL_NONE)
    return g_strdup (instruct (scene));
  if (scene->issue == WATER_ISSUE_COVER)
    return g_strdup (_ ("The picture does not show what opens it"));
  if (scene->issue == WATER_ISSUE_RULE)
    return g_strdup (_ ("A picture cannot show whether the top piece moves alone, or with all of "
                        "its colour that lie under it"));
  if (!water_counts_check (&document->level, &document->palette, &error))
    return g_strdup (error->message);
  if (document->picture.pixels == NULL)
    return g_strdup (_ ("Compare the bottles with the game, and correct any that differ"));
  return g_strdup (_ ("Each dot shows how its layer was read. Click a wrong layer to correct it, "
                      "or a bottle that was missed to add it"));
}

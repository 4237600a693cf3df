#include "core/water/wording/question-wording.h"

#include "core/water/wording/wording.h"

#include <glib/gi18n.h>

char *
water_question_wording_title (const WaterDocument *document, WaterOpenQuestion question)
{
  switch (question)
    {
    case WATER_OPEN_QUESTION_LEVEL:
      return g_strdup (_ ("Is this the same level?"));
    case WATER_OPEN_QUESTION_UNREAD:
      return g_strdup (_ ("No level found in the picture"));
    case WATER_OPEN_QUESTION_COVER:
      return g_strdup_printf (_ ("What covers bottle %u?"),
                              water_open_question_find_cover (document) + 1);
    case WATER_OPEN_QUESTION_DOUBT:
      return g_strdup (_ ("Is this read right?"));
    case WATER_OPEN_QUESTION_ORDER:
      return g_strdup (_ ("Which looks like your game?"));
    case WATER_OPEN_QUESTION_RULE:
      return g_strdup (_ ("What does a move take?"));
    default:
      return g_strdup (document->picture.hinted ? _ ("Check the reading") : _ ("Probably misread"));
    }
}

/* A mark on an empty slot stands for a doubt about its bottle. */
static gboolean
doubts_a_layer (const WaterDocument *document)
{
  for (guint i = 0; i < document->level.n_bottles; i++)
    if (document->picture.doubtful[i] & ((1U << document->level.bottles[i].height) - 1))
      return TRUE;
  return FALSE;
}

char *
water_question_wording_detail (const WaterDocument *document, WaterOpenQuestion question)
{
  guint n_doubtful = water_document_count_doubtful (document);

  switch (question)
    {
    case WATER_OPEN_QUESTION_LEVEL:
      return g_strdup (_ ("Your new picture could show the level that is open, or another"));
    case WATER_OPEN_QUESTION_COVER:
      return g_strdup (_ ("The picture does not show what opens it"));
    case WATER_OPEN_QUESTION_DOUBT:
      if (!doubts_a_layer (document))
        return g_strdup (_ ("Check each marked bottle’s size, and that none beside it was missed"));
      return g_strdup_printf (ngettext ("%u marked layer is in doubt: click it to correct it",
                                        "%u marked layers are in doubt: click one to correct it",
                                        n_doubtful),
                              n_doubtful);
    case WATER_OPEN_QUESTION_ORDER:
      return g_strdup (_ ("The text does not show which end of a bottle is the top"));
    case WATER_OPEN_QUESTION_RULE:
      return g_strdup (document->pegs || document->picture.pixels != NULL
                           ? _ ("A picture cannot show whether the top piece moves alone, or with "
                                "all of its colour that lie under it")
                           : _ ("Balls move one at a time, and liquid pours a whole run at once"));
    default:
      return g_strdup (
          document->picture.pixels == NULL
              ? _ ("Compare the bottles with the game, and correct any that differ")
              : _ ("Each dot shows how its layer was read. Click a wrong one to correct it"));
    }
}

char *
water_question_wording_explain (const WaterDocument *document, WaterOpenQuestion question)
{
  g_autofree char *layers = water_wording_layers (&document->level, document->picture.doubtful);

  switch (question)
    {
    case WATER_OPEN_QUESTION_LEVEL:
      return g_strdup (_ ("Too little is still in its place to tell whether this is the same "
                          "level. If it is, say so with --same-level"));
    case WATER_OPEN_QUESTION_COVER:
      return g_strdup_printf (
          _ ("The picture does not show what opens bottle %u. Say so in the app, or "
             "in what “solvent-cli level” prints, and take out “unknown_covers”"),
          water_open_question_find_cover (document) + 1);
    case WATER_OPEN_QUESTION_DOUBT:
      return g_strdup_printf (
          _ ("The picture leaves these in doubt, counting from the bottom: %s. Check them in the "
             "app, or in what “solvent-cli level” prints, and take out “doubtful”"),
          layers);
    case WATER_OPEN_QUESTION_ORDER:
      return g_strdup (_ ("The text does not show which end of a bottle is the top. Say which it "
                          "lists first, with --bottom-first or --top-first"));
    case WATER_OPEN_QUESTION_RULE:
      return g_strdup_printf (_ ("The input does not show whether one piece moves or the whole "
                                 "run, so “%s” was assumed. See --rule"),
                              water_level_rule_to_string (document->level.rule));
    default:
      return g_strdup (
          _ ("The picture was probably misread, so there is no verdict. Check it in "
             "the app, or correct what “solvent-cli level” prints and take out “misread”"));
    }
}

#include "phone/water-reply.h"

#include "core/water/page/headline.h"
#include "core/water/page/state-arrival.h"
#include "core/water/rules/rules.h"
#include "core/water/wording/wording.h"
#include "draw/water/sheet.h"

#include <glib/gi18n.h>

static SolventReply *
reply_with_moves (const WaterScene *scene, gboolean is_in_doubt)
{
  g_autofree char *verdict = water_wording_verdict (scene->moves);
  DrawWaterSheetCard card = { water_document_copy (scene->document), scene->position,
                              scene->symbols };
  const char *detail = "";
  SolventReply *reply;

  for (guint i = 0; i < scene->step; i++)
    water_rules_pour (&card.position, scene->moves->moves[i]);
  if (is_in_doubt)
    detail = _ ("Some colours were hard to read. First compare these bottles with your game.");
  else if (scene->moves->status == WATER_STATUS_REVEAL)
    detail = _ ("After that, send another screenshot.");
  reply = solvent_reply_new (water_advice_is_final (scene->advice) ? SOLVENT_REPLY_DONE
                                                                   : SOLVENT_REPLY_WORKING,
                             verdict, detail);
  reply->data = (gpointer) card.document;
  reply->free_data = (GDestroyNotify) water_document_free;
  g_ptr_array_add (reply->cards, draw_water_sheet_card (&card));
  g_ptr_array_add (reply->captions, g_strdup (_ ("The bottles, with their numbers")));
  for (guint i = scene->step; i < scene->moves->n_moves; i++)
    {
      card.step = scene->document->played.n_pours + i + 1;
      card.move = scene->moves->moves[i];
      g_ptr_array_add (reply->cards, draw_water_sheet_card (&card));
      g_ptr_array_add (reply->captions,
                       water_wording_move (card.document, &card.position, card.move));
      water_rules_pour (&card.position, card.move);
    }
  return reply;
}

SolventReply *
solvent_water_reply (const WaterState *state, GBytes *picture)
{
  const WaterScene *scene = water_state_get_scene (state);
  g_autoptr (WaterDocument) last = water_state_arrival_dup_picture (state);
  g_auto (WaterHeadline) headline = water_headline_make (scene);

  if (last->picture.pixels == NULL || last->picture.pixels->source != picture)
    return solvent_reply_new_pending (TRUE);
  if (water_state_arrival_is_comparing (state))
    return solvent_reply_new_pending (FALSE);
  if (!water_scene_is_ready (scene) || water_scene_is_correcting (scene) || scene->question.open ||
      scene->document->mode == WATER_MODE_EDIT)
    return solvent_reply_new_pending (TRUE);
  if (scene->moves != NULL && scene->step < scene->moves->n_moves)
    return reply_with_moves (scene, water_document_count_doubtful (last) > 0);
  if (!scene->lost && !water_rules_is_sorted (&scene->shown))
    return solvent_reply_new_pending (scene->advice->due != WATER_ADVICE_SEARCH_PLAN);
  return solvent_reply_new (scene->lost ? SOLVENT_REPLY_LOOK : SOLVENT_REPLY_DONE, headline.title,
                            headline.detail);
}

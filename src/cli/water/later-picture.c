#include "cli/water/later-picture.h"

#include "cli/common/input.h"
#include "cli/common/output.h"
#include "cli/water/questions.h"
#include "core/base/error.h"
#include "core/base/json.h"
#include "core/water/document/play.h"
#include "core/water/kind.h"
#include "core/water/later/later-picture.h"
#include "core/water/wording/question-wording.h"
#include "core/water/wording/wording.h"

static gboolean
leave_open (const WaterDocument *open, WaterJoin *join, gboolean for_verdict, GError **error)
{
  g_autofree char *text = water_question_wording_explain (open, WATER_OPEN_QUESTION_LEVEL);
  WaterDocument *document = join->document;

  if (for_verdict)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, "%s", text);
  cli_output_message ("%s", text);
  for (guint i = 0; i < document->level.n_bottles; i++)
    document->picture.doubtful[i] |=
        document->learned[i] & (join->earlier ? ~0 : ~open->learned[i]);
  return TRUE;
}

gboolean
cli_later_picture_take (Cli *cli,
                        const CliLaterPictureOptions *options,
                        gboolean top_first,
                        gboolean bottom_first,
                        gboolean for_verdict,
                        WaterDocument **document,
                        GError **error)
{
  g_autoptr (WaterDocument) later = NULL;
  g_autoptr (WaterJoin) join = NULL;
  Cli reading = *cli;

  reading.path = options->path;
  if ((later = cli_input_open (&reading, &water_kind, error)) == NULL)
    return FALSE;
  if (later->text.pack != NULL)
    {
      solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                         _ ("This file holds %u levels, not one position"), later->text.pack->len);
      cli_input_blame (&reading, error);
      return FALSE;
    }
  if (later->picture.pixels == NULL)
    cli_questions_answer (later, top_first, bottom_first);

  /* The open level itself settles a later picture's covers and its layers in doubt. */
  if (!(later->picture.misread || later->unknown_order) || cli_questions_check (later, error))
    join = water_later_picture_join (*document, later, options->same_level, cli->budget, error);
  if (join == NULL || (!join->sure && !leave_open (*document, join, for_verdict, error)))
    {
      cli_input_blame (&reading, error);
      return FALSE;
    }
  if (join->earlier)
    cli_output_message (_ ("That is an earlier position of the level, so it is now the start"));
  water_document_free (*document);
  *document = g_steal_pointer (&join->document);
  return TRUE;
}

static JsonArray *
list_played (const WaterDocument *document)
{
  JsonArray *played = json_array_new ();

  for (guint i = 0; i < document->played.n_pours; i++)
    {
      int pair[] = { document->played.pours[i].move.from + 1,
                     document->played.pours[i].move.to + 1 };

      json_array_add_array_element (played, solvent_json_new_ints (pair, 2));
    }
  return played;
}

void
cli_later_picture_report (Cli *cli, const WaterDocument *document, gboolean lost, JsonObject *json)
{
  WaterGame game = water_play_get_game (document, 0);
  g_autofree char *advice = NULL;
  guint back = 0;

  if (lost && water_level_count (&game.base, WATER_HIDDEN) == 0)
    back = water_undos_find_winnable (&game, game.n_pours, NULL, cli->budget);

  if (json != NULL && !document->played.resumed.is_set)
    json_object_set_array_member (json, "played", list_played (document));
  if (json != NULL && back > 0)
    json_object_set_int_member (json, "take_back", back);
  if (json == NULL && back > 0)
    cli_output_message ("%s", advice = water_wording_take_back (document, game.n_pours - back));
}

#include "cli/water/later-picture.h"

#include "cli/common/input.h"
#include "cli/common/output.h"
#include "cli/water/questions.h"
#include "core/base/error.h"
#include "core/base/json.h"
#include "core/water/document/play.h"
#include "core/water/kind.h"
#include "core/water/later/later-picture.h"
#include "core/water/wording/wording.h"

gboolean
cli_later_picture_take (Cli *cli,
                        const char *path,
                        gboolean top_first,
                        gboolean bottom_first,
                        WaterDocument **document,
                        GError **error)
{
  g_autoptr (WaterDocument) later = NULL;
  Cli reading = *cli;
  WaterDocument *taken = NULL;

  if (path == NULL)
    return TRUE;
  reading.path = path;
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
    taken = water_later_picture_take (*document, later, FALSE, cli->budget, error);
  if (taken == NULL)
    {
      cli_input_blame (&reading, error);
      return FALSE;
    }
  water_document_free (*document);
  *document = taken;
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

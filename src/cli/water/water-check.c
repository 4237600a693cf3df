#include "cli/water/water-check.h"

#include "cli/common/input.h"
#include "cli/common/output.h"
#include "cli/common/progress.h"
#include "cli/water/level.h"
#include "core/base/error.h"
#include "core/base/json.h"
#include "core/water/wording/check-wording.h"

static WaterMoveText *
read_moves (const Cli *cli, const char *given, GError **error)
{
  g_autofree char *text = NULL;
  WaterMoveText *moves = NULL;

  if (cli->image_path != NULL)
    solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                       _ ("A check draws no picture; leave out --image"));
  else if (cli->path == NULL && g_str_equal (given, "-"))
    solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                       _ ("The level and the moves cannot both come from standard input"));
  else if ((text = cli_input_read_argument (given, error)) != NULL)
    moves = water_move_text_read (text, error);
  if (moves == NULL)
    g_prefix_error (error, "--check: ");
  return moves;
}

static void
print_json (Cli *cli, const WaterDocument *document, const WaterCheck *check)
{
  g_autoptr (JsonObject) reply = json_object_new ();
  JsonObject *object = json_object_new ();
  guint step = water_check_get_step (check);

  json_object_set_boolean_member (object, "legal", check->verdict != WATER_CHECK_ILLEGAL);
  json_object_set_string_member (object, "verdict", water_check_wording_get_code (check));
  solvent_json_set_int_or_null (object, "step", step > 0, step);
  solvent_json_set_int_or_null (object, "losing_step", check->losing_step > 0, check->losing_step);
  json_object_set_int_member (object, "length", check->n_moves);
  solvent_json_set_int_or_null (object, "best_length", check->has_solution, check->fewest);
  solvent_json_set_int_or_null (object, "lower_bound", check->has_solution, check->lower_bound);
  json_object_set_int_member (object, "counted_from", !check->from_zero);
  json_object_set_object_member (reply, "check", object);
  cli_level_set_notes (reply, document);
  cli_output_json (cli, reply);
}

static void
print_text (const WaterDocument *document, const WaterCheck *check)
{
  g_autofree char *verdict = water_check_wording_verdict (check, document);
  g_auto (GStrv) details = water_check_wording_details (check);

  g_print ("%s\n", verdict);
  for (char **detail = details; *detail != NULL; detail++)
    g_print ("%s\n", *detail);
}

CliStatus
cli_water_check (Cli *cli, const WaterDocument *document, const char *moves, GError **error)
{
  g_autoptr (WaterMoveText) written = read_moves (cli, moves, error);
  g_autoptr (WaterCheck) check = written != NULL ? water_check_new (document, written) : NULL;
  gboolean searched;

  if (check == NULL)
    return CLI_BAD_INPUT;
  cli_progress_begin (cli);
  searched = water_check_search (check, document, cli->budget, error);
  cli_progress_end (cli);
  if (!searched)
    return CLI_BAD_INPUT;

  if (cli->json)
    print_json (cli, document, check);
  else
    print_text (document, check);
  return check->verdict <= WATER_CHECK_HIDDEN ? CLI_ANSWERED : CLI_NO_SOLUTION;
}

#include "cli/water/water.h"

#include "cli/common/graphics.h"
#include "cli/common/options.h"
#include "cli/common/output.h"
#include "cli/common/progress.h"
#include "cli/water/later-picture.h"
#include "cli/water/level.h"
#include "cli/water/undos.h"
#include "cli/water/water-check.h"
#include "core/base/error.h"
#include "core/base/json.h"
#include "core/water/document/edit.h"
#include "core/water/document/play.h"
#include "core/water/planner/deal-shape.h"
#include "core/water/rules/rules.h"
#include "core/water/wording/wording.h"
#include "draw/water/sheet.h"

#include <math.h>

typedef struct
{
  const char *rule;
  const char *add_bottles;
  const char *undos;
  const char *time_limit;
  CliLaterPictureOptions now;
  const char *check;
  CliLevelOptions input;
  gboolean whole_pours;
} Options;

static gboolean
parse_seconds (const char *text, double *seconds, GError **error)
{
  char *end;

  if (text == NULL)
    return TRUE;
  *seconds = g_ascii_strtod (text, &end);
  return (*end == '\0' && *seconds > 0 && isfinite (*seconds)) ||
         solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                            _ ("--time-limit takes a number of seconds above 0, not “%s”"), text);
}

/* The level as the options change it, with the budget set. */
static WaterDocument *
open_document (Cli *cli, const Options *options, GError **error)
{
  g_autoptr (WaterDocument) document = NULL;
  WaterRule rule = WATER_RULE_WATER;
  double seconds = 30;
  gint64 extra = 0;

  if (!cli_level_read_rule (options->rule, &rule, error) ||
      !cli_options_read_int ("--add-bottles", options->add_bottles, 0, WATER_MAX_BOTTLES - 1,
                             &extra, error) ||
      !parse_seconds (options->time_limit, &seconds, error) ||
      (document = cli_level_open (cli, &options->input, error)) == NULL)
    return NULL;

  if (options->rule != NULL)
    water_edit_set_rule (document, rule);
  if (options->whole_pours)
    water_edit_set_whole_pours (document, TRUE);
  if (options->now.path != NULL &&
      (!cli_level_check (cli, document, error) ||
       !cli_later_picture_take (cli, &options->now, options->input.top_first,
                                options->input.bottom_first, TRUE, &document, error)))
    return NULL;

  if (document->level.n_bottles + extra > WATER_MAX_BOTTLES)
    {
      solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE, _ ("A level may have at most %d bottles"),
                         WATER_MAX_BOTTLES);
      return NULL;
    }
  water_edit_set_n_bottles (document, document->level.n_bottles + extra);

  solvent_budget_set_time_limit (cli->budget, seconds);
  return cli_level_check (cli, document, error) ? g_steal_pointer (&document) : NULL;
}

static gboolean
is_lost_mid_game (const WaterDocument *document, const WaterPlan *plan)
{
  return plan->solution->status == WATER_STATUS_UNSOLVABLE &&
         water_deal_shape_shows_moves (&document->level);
}

static JsonObject *
describe (const WaterDocument *document, const WaterPlan *plan, const WaterExtraBottles *extra)
{
  static const char *const statuses[] = {
    [WATER_STATUS_SOLVED] = "solved",
    [WATER_STATUS_UNSOLVABLE] = "unsolvable",
    [WATER_STATUS_REVEAL] = "reveal",
    [WATER_STATUS_LIMIT] = "limit",
  };
  JsonObject *object = json_object_new ();
  const WaterSolution *solution = plan->solution;
  JsonArray *moves = json_array_new (), *amounts = json_array_new ();
  WaterLevel position;

  water_play_get_position (document, &position);
  for (guint i = 0; i < solution->n_moves; i++)
    {
      int pair[] = { solution->moves[i].from + 1, solution->moves[i].to + 1 };

      json_array_add_array_element (moves, solvent_json_new_ints (pair, 2));
      json_array_add_int_element (amounts, water_rules_pour (&position, solution->moves[i]));
    }
  json_object_set_string_member (object, "status", statuses[solution->status]);
  json_object_set_array_member (object, "moves", moves);
  json_object_set_array_member (object, "amounts", amounts);
  json_object_set_boolean_member (object, "shortest", solution->shortest);
  json_object_set_int_member (object, "lower_bound", solution->lower_bound);
  json_object_set_int_member (object, "states", solution->states);
  if (is_lost_mid_game (document, plan))
    json_object_set_boolean_member (object, "mid_game", TRUE);
  if (plan->restart)
    json_object_set_boolean_member (object, "restart", TRUE);
  if (extra->status == WATER_STATUS_SOLVED)
    json_object_set_int_member (object, "extra_bottles", extra->count);
  if (extra->small)
    json_object_set_boolean_member (object, "one_layer_bottle", TRUE);
  if (solution->status == WATER_STATUS_REVEAL)
    {
      json_object_set_int_member (object, "reveal_bottle", plan->bottle + 1);
      json_object_set_int_member (object, "reveal_layer", plan->layer + 1);
    }
  cli_level_set_notes (object, document);
  return object;
}

/* What the moves alone do not say. */
static void
explain (const WaterDocument *document, const WaterPlan *plan, const WaterExtraBottles *extra)
{
  const WaterSolution *solution = plan->solution;
  g_autofree char *verdict = water_wording_verdict (solution);
  g_autofree char *remedy = water_wording_extra (extra);

  if (plan->restart)
    cli_output_message (
        _ ("The moves played lead nowhere. Restart the level: these begin at its start"));
  else if (document->played.resumed.is_set)
    cli_output_message (
        _ ("This is from a later position, and the moves that led there are not known"));
  else if (document->played.n_pours > 0)
    cli_output_message (ngettext ("This is from the position after the %u move played",
                                  "This is from the position after the %u moves played",
                                  document->played.n_pours),
                        document->played.n_pours);

  if (solution->status == WATER_STATUS_REVEAL)
    cli_output_message (_ ("%s. Next, enter the colour that shows in layer %u of bottle %u"),
                        verdict, plan->layer + 1, plan->bottle + 1);
  else if (solution->status == WATER_STATUS_LIMIT)
    cli_output_message (_ ("The search ran out of time or memory before it found an answer"));
  else if (solution->status == WATER_STATUS_SOLVED && solution->n_moves == 0)
    cli_output_message (_ ("The level is already sorted"));
  else if (is_lost_mid_game (document, plan))
    {
      cli_output_message (_ ("This position is lost, but the level itself may well be fine. Undo "
                             "or restart in the game, and try another screenshot"));
      if (extra->status == WATER_STATUS_SOLVED)
        cli_output_message (_ ("Failing that: %s"), remedy);
    }
  else if (remedy != NULL)
    cli_output_message ("%s. %s", verdict, remedy);
  else if (solution->status == WATER_STATUS_UNSOLVABLE || !solution->shortest)
    cli_output_message ("%s", verdict);
}

static void
print_moves (const WaterDocument *document, const WaterDocument *played, const WaterPlan *plan)
{
  g_autofree char *undoing = NULL, *moves = NULL;
  WaterLevel position;

  if (plan->take_back > 0)
    cli_output_message ("%s", undoing = water_wording_take_back (played, document->played.n_pours));
  water_play_get_position (document, &position);
  moves = water_wording_moves (&position, &document->palette, plan->solution, 0);
  g_print ("%s", moves);
}

CliStatus
cli_water (Cli *cli, GError **error)
{
  Options options = { 0 };
  const GOptionEntry entries[] = {
    { "rule", 0, 0, G_OPTION_ARG_STRING, &options.rule,
      N_ ("What a move takes: water, ball or drain"), N_ ("RULE") },
    { "whole-pours", 0, 0, G_OPTION_ARG_NONE, &options.whole_pours,
      N_ ("A run that does not fit its target does not move at all"), NULL },
    CLI_LEVEL_ENTRIES (&options.input),
    CLI_LATER_PICTURE_ENTRIES (&options.now),
    { "add-bottles", 0, 0, G_OPTION_ARG_STRING, &options.add_bottles, N_ ("Add N empty bottles"),
      "N" },
    { "undos", 0, 0, G_OPTION_ARG_STRING, &options.undos,
      N_ ("Plan with N undos, and tell the chances"), "N" },
    { "time-limit", 0, 0, G_OPTION_ARG_STRING, &options.time_limit,
      N_ ("Search for at most S seconds (30)"), "S" },
    { "check", 0, 0, G_OPTION_ARG_FILENAME, &options.check,
      N_ ("Check a list of moves, or the file that holds it"), N_ ("MOVES") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (WaterDocument) document = NULL;
  g_autoptr (WaterDocument) played = NULL; /* before the plan takes any move back */
  g_autoptr (JsonObject) json = NULL;
  g_autoptr (WaterPlan) plan = NULL;
  WaterExtraBottles extra;
  WaterGame game;
  gint64 n_undos = 0;

  if (!cli_options_parse (cli, entries, CLI_TAKES_FILE | CLI_TAKES_JSON | CLI_TAKES_IMAGE, error) ||
      !cli_options_read_int ("--undos", options.undos, 0, WATER_MAX_UNDOS, &n_undos, error) ||
      (document = open_document (cli, &options, error)) == NULL)
    return CLI_BAD_INPUT;

  cli_level_print_notes (document);
  water_play_deduce (document);
  if (options.check != NULL)
    return cli_water_check (cli, document, options.check, error);

  game = water_play_get_game (document, n_undos);
  cli_progress_begin (cli);
  plan = water_undos_plan (&game, &extra, cli->budget, error);
  cli_progress_end (cli);
  if (plan == NULL)
    return CLI_BAD_INPUT;

  played = water_document_copy (document);
  if (plan->restart)
    water_play_restart (document);
  else if (plan->take_back > 0)
    water_play_rewind (document, game.n_pours - plan->take_back);
  if (cli->image_path != NULL &&
      !cli_output_image (
          cli,
          cli_graphics_export (CLI_GRAPHICS (draw_water_sheet) (document, plan->solution, 0, FALSE,
                                                                cli->image_format),
                               cli->image_format, error),
          error))
    return CLI_BAD_INPUT;

  if (cli->json)
    json = describe (document, plan, &extra);
  else
    {
      print_moves (document, played, plan);
      explain (document, plan, &extra);
    }
  if (options.now.path != NULL)
    cli_later_picture_report (cli, played, plan->restart && options.undos == NULL, json);
  if (options.undos != NULL)
    cli_undos_report (cli, played, n_undos, plan, json);
  if (json != NULL)
    cli_output_json (cli, json);

  if (plan->solution->status == WATER_STATUS_UNSOLVABLE)
    return CLI_NO_SOLUTION;
  return plan->solution->status == WATER_STATUS_LIMIT ? CLI_OUT_OF_BUDGET : CLI_ANSWERED;
}

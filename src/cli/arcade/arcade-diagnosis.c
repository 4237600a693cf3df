#include "cli/arcade/arcade-diagnosis.h"

#include "cli/common/input.h"
#include "cli/common/output.h"
#include "cli/common/progress.h"
#include "core/arcade/diagnosis/explanation.h"
#include "core/arcade/diagnosis/replay-text.h"
#include "core/arcade/solver/solve.h"
#include "core/base/error.h"
#include "core/intcode/machine/describe.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* Prints a cause, or with --json adds it to @causes. */
static void
report_cause (Cli *cli, JsonArray *causes, const char *id, const char *description)
{
  JsonObject *cause = json_object_new ();

  json_object_set_string_member (cause, "mistake", id);
  json_array_add_object_element (causes, cause);
  if (!cli->json)
    g_print ("  %s\n", description);
}

static void
print_json (Cli *cli, const char *key, JsonObject *object, JsonArray *causes)
{
  g_autoptr (JsonObject) reply = json_object_new ();

  json_object_set_array_member (object, "causes", json_array_ref (causes));
  json_object_set_object_member (reply, key, json_object_ref (object));
  cli_output_json (cli, reply);
}

CliStatus
cli_arcade_diagnosis_explain (
    Cli *cli, const IntcodeProgram *program, int part, gint64 answer, GError **error)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonArray) causes = json_array_new ();
  g_autoptr (ArcadeExplanation) explanation = NULL;
  g_autofree char *verdict = NULL;

  cli_progress_begin (cli);
  explanation = arcade_explanation_new (program, part, answer, cli->budget, error);
  cli_progress_end (cli);
  if (explanation == NULL)
    return cli_input_blame (cli, error);

  verdict = arcade_explanation_describe (explanation);
  if (!cli->json)
    g_print ("%s\n", verdict);
  for (guint i = 0; i < explanation->causes->len; i++)
    {
      const ArcadeExplanationCause *cause =
          &g_array_index (explanation->causes, ArcadeExplanationCause, i);

      report_cause (cli, causes, cause->id, cause->description);
    }
  if (!cli->json && !explanation->likely && explanation->answer != explanation->expected)
    g_print ("%s\n",
             _ ("To try your own program on small games: solvent-cli test arcade -- COMMAND"));
  if (!cli->json)
    return CLI_ANSWERED;

  json_object_set_int_member (object, "part", explanation->part);
  json_object_set_int_member (object, "answer", explanation->answer);
  json_object_set_int_member (object, "expected", explanation->expected);
  json_object_set_string_member (object, "verdict", arcade_explanation_get_id (explanation));
  json_object_set_boolean_member (object, "likely", explanation->likely);
  print_json (cli, "explanation", object, causes);
  return CLI_ANSWERED;
}

static JsonObject *
replay_to_json (const ArcadeReplay *replay)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "log", replay->is_joystick ? "joystick" : "output");
  json_object_set_string_member (object, "verdict", arcade_replay_text_get_id (replay));
  json_object_set_int_member (object, "frame", (gint64) replay->frame);
  if (replay->verdict == ARCADE_REPLAY_JOYSTICK || replay->verdict == ARCADE_REPLAY_OUTPUT)
    {
      json_object_set_int_member (object, "expected", replay->expected);
      json_object_set_int_member (object, "got", replay->got);
    }
  if (replay->verdict == ARCADE_REPLAY_OUTPUT)
    json_object_set_int_member (object, "address", (gint64) replay->address);
  json_object_set_int_member (object, "score", replay->score);
  json_object_set_int_member (object, "blocks", replay->blocks);
  return object;
}

CliStatus
cli_arcade_diagnosis_replay (Cli *cli,
                             const IntcodeProgram *program,
                             const char *log_path,
                             GError **error)
{
  Cli log = { .path = g_str_equal (log_path, "-") ? NULL : log_path };
  g_autoptr (JsonArray) causes = json_array_new ();
  g_autofree char *text = cli_input_read_text (&log, error);
  g_autoptr (ArcadeReplay) replay = NULL;
  g_autoptr (JsonObject) object = NULL;
  g_autofree char *verdict = NULL;

  if (text == NULL)
    return CLI_BAD_INPUT;
  cli_progress_begin (cli);
  replay = arcade_replay_new (program, text, cli->budget, error);
  cli_progress_end (cli);
  if (replay == NULL)
    return cli_input_blame (&log, error);

  verdict = arcade_replay_text_describe (replay);
  if (!cli->json)
    g_print ("%s\n", verdict);
  for (ArcadeSteeringMistake mistake = 0; mistake < ARCADE_STEERING_MISTAKES; mistake++)
    if (replay->mistakes & 1U << mistake)
      report_cause (cli, causes, arcade_steering_get_id (mistake),
                    arcade_steering_describe (mistake));
  if (cli->json)
    {
      object = replay_to_json (replay);
      print_json (cli, "replay", object, causes);
    }
  return replay->verdict == ARCADE_REPLAY_SAME ? CLI_ANSWERED : CLI_NO_SOLUTION;
}

typedef struct
{
  GString *line;
  gboolean writes;
  gint64 base; /* before the next instruction */
} Trace;

static gboolean
print_step (const ArcadeGame *game, const IntcodeStep *step, gpointer data)
{
  Trace *trace = data;

  intcode_describe_step (step, trace->base, trace->writes, g_string_truncate (trace->line, 0));
  trace->base = game->machine.base;
  return puts (trace->line->str) != EOF;
}

CliStatus
cli_arcade_diagnosis_trace (
    Cli *cli, const IntcodeProgram *program, int part, gboolean writes, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);
  g_auto (ArcadeGame) game = { 0 };

  arcade_game_init (&game, program, part == 1 ? ARCADE_WIRING_DEMO : ARCADE_WIRING_PLAY);
  if (!arcade_solve_watched (&game, print_step, &(Trace){ line, writes }, cli->budget, error))
    return cli_input_blame (cli, error);
  if (game.state == ARCADE_STUCK)
    cli_output_message ("%s", arcade_game_describe_stuck (&game));
  return game.state == ARCADE_STUCK || game.state == ARCADE_LOST ? CLI_NO_SOLUTION : CLI_ANSWERED;
}

#include "cli/arcade/arcade-diagnosis.h"

#include "cli/common/input.h"
#include "cli/common/output.h"
#include "cli/common/progress.h"
#include "core/arcade/diagnosis/explanation.h"
#include "core/arcade/diagnosis/replay.h"
#include "core/arcade/solver/solve.h"
#include "core/base/error.h"
#include "core/intcode/machine/describe.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void
print_text (const SolventFinding *finding)
{
  g_print ("%s\n", finding->text);
  for (guint i = 0; i < finding->causes->len; i++)
    g_print ("  %s\n", ((const SolventCause *) finding->causes->pdata[i])->description);
}

/* Takes @object, and prints it under @key with the causes added. */
static void
print_json (Cli *cli, const char *key, JsonObject *object, const SolventFinding *finding)
{
  g_autoptr (JsonObject) reply = json_object_new ();
  JsonArray *causes = json_array_new ();

  for (guint i = 0; i < finding->causes->len; i++)
    {
      const SolventCause *cause = finding->causes->pdata[i];
      JsonObject *entry = json_object_new ();

      json_object_set_string_member (entry, "mistake", cause->mistake->id);
      json_array_add_object_element (causes, entry);
    }
  json_object_set_array_member (object, "causes", causes);
  json_object_set_object_member (reply, key, object);
  cli_output_json (cli, reply);
}

static JsonObject *
explanation_to_json (const SolventFinding *finding, gint64 answer)
{
  const ArcadeExplanation *explanation = finding->detail;
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "part", explanation->part);
  json_object_set_int_member (object, "answer", answer);
  json_object_set_int_member (object, "expected", explanation->expected);
  json_object_set_string_member (object, "verdict", finding->id);
  json_object_set_boolean_member (object, "likely", finding->verdict == SOLVENT_VERDICT_EXPLAINED);
  return object;
}

CliStatus
cli_arcade_diagnosis_explain (
    Cli *cli, const IntcodeProgram *program, int part, gint64 answer, GError **error)
{
  g_autoptr (SolventFinding) finding = NULL;

  cli_progress_begin (cli);
  finding = arcade_explanation_find (program, part, answer, cli->budget, error);
  cli_progress_end (cli);
  if (finding == NULL)
    return cli_input_blame (cli, error);

  if (cli->json)
    print_json (cli, "explanation", explanation_to_json (finding, answer), finding);
  else
    print_text (finding);
  if (!cli->json && finding->verdict == SOLVENT_VERDICT_WRONG)
    g_print ("\n%s\n  solvent-cli test arcade %s\n", _ ("To try your own program on small games:"),
             _ ("--input-file PATH -- COMMAND"));
  return CLI_ANSWERED;
}

static JsonObject *
replay_to_json (const SolventFinding *finding)
{
  const ArcadeReplay *replay = finding->detail;
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "log", replay->is_joystick ? "joystick" : "output");
  json_object_set_string_member (object, "verdict", finding->id);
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
  g_autofree char *text = cli_input_read_text (&log, error);
  g_autoptr (SolventFinding) finding = NULL;
  ArcadeReplay *replay;

  if (text == NULL)
    return CLI_BAD_INPUT;
  cli_progress_begin (cli);
  replay = arcade_replay_new (program, text, cli->budget, error);
  cli_progress_end (cli);
  if (replay == NULL)
    return cli_input_blame (&log, error);

  finding = arcade_replay_to_finding (replay);
  if (cli->json)
    print_json (cli, "replay", replay_to_json (finding), finding);
  else
    print_text (finding);
  return finding->verdict == SOLVENT_VERDICT_RIGHT ? CLI_ANSWERED : CLI_NO_SOLUTION;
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
  if (game.phase == ARCADE_STUCK)
    cli_output_message ("%s", arcade_game_describe_stuck (&game));
  return game.phase == ARCADE_STUCK || game.phase == ARCADE_LOST ? CLI_NO_SOLUTION : CLI_ANSWERED;
}

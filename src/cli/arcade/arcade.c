#include "cli/arcade/arcade.h"

#include "cli/arcade/arcade-diagnosis.h"
#include "cli/common/graphics.h"
#include "cli/common/input.h"
#include "cli/common/options.h"
#include "cli/common/output.h"
#include "cli/common/progress.h"
#include "core/arcade/document/document.h"
#include "core/arcade/kind.h"
#include "core/arcade/solver/answers.h"
#include "core/arcade/solver/detect.h"
#include "core/base/error.h"
#include "core/base/json.h"
#include "core/intcode/machine/describe.h"
#include "draw/arcade/cabinet.h"

#include <glib/gi18n.h>

static CliStatus
fail_in_part (
    Cli *cli, const IntcodeProgram *program, int part, const GError *cause, GError **error)
{
  if (arcade_detect_wiring (program) == ARCADE_WIRING_CONSOLE)
    g_set_error (error, cause->domain, cause->code,
                 _ ("%s. This does not look like a cabinet game; try “solvent-cli intcode”"),
                 cause->message);
  else
    g_set_error (error, cause->domain, cause->code, _ ("Part %d: %s"), part, cause->message);
  return cli_input_blame (cli, error);
}

static void
print_part_1 (const ArcadeGame *demo)
{
  guint blocks = demo->screen.blocks;

  if (demo->phase == ARCADE_STUCK)
    g_print (_ ("Part 1: stuck\n"));
  else
    g_print (ngettext ("Part 1: %u block\n", "Part 1: %u blocks\n", blocks), blocks);
}

static void
print_part_2 (const ArcadeGame *game)
{
  long long score = arcade_game_get_score (game), frames = game->frame;

  if (game->phase == ARCADE_WON)
    g_print (ngettext ("Part 2: score %lld, won after %lld frame\n",
                       "Part 2: score %lld, won after %lld frames\n", frames),
             score, frames);
  else if (game->phase == ARCADE_LOST)
    g_print (ngettext ("Part 2: score %lld, lost after %lld frame\n",
                       "Part 2: score %lld, lost after %lld frames\n", frames),
             score, frames);
  else
    g_print (ngettext ("Part 2: score %lld, stuck after %lld frame\n",
                       "Part 2: score %lld, stuck after %lld frames\n", frames),
             score, frames);
}

/* @demo and @game are NULL for a part that was not asked for. */
static void
print_json (Cli *cli, const ArcadeGame *demo, const ArcadeGame *game, const char *screen)
{
  g_autoptr (JsonObject) object = json_object_new ();
  gboolean demo_stuck = demo != NULL && demo->phase == ARCADE_STUCK;

  if (demo != NULL)
    solvent_json_set_int_or_null (object, "blocks", !demo_stuck, demo->screen.blocks);

  if (game != NULL)
    json_object_set_int_member (object, "score", arcade_game_get_score (game));
  if (demo_stuck || game != NULL)
    json_object_set_string_member (object, "outcome",
                                   demo_stuck || game->phase == ARCADE_STUCK ? "stuck"
                                   : game->phase == ARCADE_WON               ? "won"
                                                                             : "lost");
  if (game != NULL)
    json_object_set_int_member (object, "frames", game->frame);
  if (screen != NULL)
    json_object_set_string_member (object, "screen", screen);
  cli_output_json (cli, object);
}

/* NULL for a part that was not tried, or that failed. */
static const ArcadeGame *
get_game (const ArcadeAnswers *answers, int index)
{
  const ArcadeAnswersPart *part = &answers->parts[index];

  return part->tried && part->error == NULL ? &part->game : NULL;
}

static CliStatus
report (Cli *cli, const ArcadeAnswers *answers, const char *screen)
{
  const ArcadeGame *demo = get_game (answers, 0), *game = get_game (answers, 1);
  g_autofree char *warning = NULL;
  CliStatus status = CLI_ANSWERED;

  if (cli->json)
    print_json (cli, demo, game, screen);
  else
    {
      if (screen != NULL)
        g_print ("%s", screen);
      if (demo != NULL)
        print_part_1 (demo);
      if (game != NULL)
        print_part_2 (game);
    }

  for (int i = 0; i < ARCADE_ANSWERS_PARTS; i++)
    {
      const ArcadeGame *ended = get_game (answers, i);

      if (ended == NULL)
        continue;
      if (warning == NULL)
        warning = intcode_describe_wrap (&ended->machine);
      if (ended->phase == ARCADE_STUCK)
        cli_output_message (_ ("Part %d: %s"), i + 1, answers->parts[i].reason);
      if (ended->phase == ARCADE_STUCK || ended->phase == ARCADE_LOST)
        status = CLI_NO_SOLUTION;
    }
  if (warning != NULL)
    cli_output_message ("%s", warning);
  return status;
}

/* @part is 0 for both. */
static CliStatus
solve (Cli *cli, const IntcodeProgram *program, int part, gboolean print_screen, GError **error)
{
  ArcadeAnswersWanted wanted =
      (part != 2 ? ARCADE_ANSWERS_BLOCKS : 0) | (part != 1 ? ARCADE_ANSWERS_SCORE : 0);
  g_autoptr (ArcadeAnswers) answers = NULL;
  g_autofree char *screen = NULL;
  const ArcadeAnswersPart *demo, *game;
  const ArcadeGame *shown;

  cli_progress_begin (cli);
  answers = arcade_answers_find (program, wanted, cli->budget);
  cli_progress_end (cli);
  demo = &answers->parts[0];
  game = &answers->parts[1];
  if (demo->error != NULL)
    return fail_in_part (cli, program, 1, demo->error, error);
  if (part == 0 && demo->game.phase == ARCADE_HALTED && demo->game.outputs == 0 &&
      game->game.outputs == 0)
    {
      solvent_error_set (
          error, SOLVENT_ERROR_BAD_INPUT,
          _ ("The program drew nothing, so it is not a cabinet game; try “solvent-cli "
             "intcode”"));
      return cli_input_blame (cli, error);
    }

  shown = part == 2 ? &game->game : &demo->game;
  if (print_screen)
    screen = arcade_screen_to_text (&shown->screen);
  if (cli->image_path != NULL &&
      !cli_output_image (cli,
                         cli_graphics_export (CLI_GRAPHICS (draw_arcade_cabinet_export) (shown),
                                              cli->image_format, error),
                         error))
    return CLI_BAD_INPUT;
  if (game->error == NULL)
    return report (cli, answers, screen);

  /* Part 1 and the screen are worth having even where part 2 failed. */
  if (!cli->json)
    report (cli, answers, screen);
  return fail_in_part (cli, program, 2, game->error, error);
}

typedef struct
{
  const char *part;
  gboolean screen;
  const char *answer;
  const char *log;
  gboolean trace;
  gboolean writes;
} Options;

static gboolean
check_options (const Cli *cli, const Options *options, GError **error)
{
  gboolean draws = options->screen || cli->image_path != NULL;
  gboolean traces = options->trace || options->writes;
  const char *clash = NULL;

  if (draws + (options->answer != NULL) + (options->log != NULL) + traces > 1)
    clash = _ ("--explain, --replay and --trace cannot be used with each other, or with --screen "
               "or --image");
  else if (traces && cli->json)
    clash = _ ("--trace cannot be used with --json");
  else if (options->log != NULL && options->part != NULL)
    clash = _ ("--replay finds the part by itself, and takes no --part");
  else if (g_strcmp0 (options->log, "-") == 0 && cli->path == NULL)
    clash = _ ("The program and the log cannot both come from standard input");
  return clash == NULL || solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, "%s", clash);
}

CliStatus
cli_arcade (Cli *cli, GError **error)
{
  Options options = { 0 };
  const GOptionEntry entries[] = {
    { "part", 0, 0, G_OPTION_ARG_STRING, &options.part,
      N_ ("Only count the blocks (1), or only play (2)"), "1|2" },
    { "screen", 0, 0, G_OPTION_ARG_NONE, &options.screen,
      N_ ("Print the first screen as text; with --part 2, the last"), NULL },
    { "explain", 0, 0, G_OPTION_ARG_STRING, &options.answer,
      N_ ("Find the mistakes that give this answer"), N_ ("ANSWER") },
    { "replay", 0, 0, G_OPTION_ARG_FILENAME, &options.log,
      N_ ("Find where a file of joystick moves or of outputs first differs"), N_ ("LOG") },
    { "trace", 0, 0, G_OPTION_ARG_NONE, &options.trace,
      N_ ("Print a line for each instruction of the autopilot’s game"), NULL },
    { "writes", 0, 0, G_OPTION_ARG_NONE, &options.writes,
      N_ ("Trace, with a last column for each write to memory"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (ArcadeDocument) document = NULL;
  gint64 part = 0, answer = 0;

  if (!cli_options_parse (cli, entries, CLI_TAKES_FILE | CLI_TAKES_JSON | CLI_TAKES_IMAGE, error) ||
      !check_options (cli, &options, error) ||
      !cli_options_read_int ("--part", options.part, 1, 2, &part, error) ||
      !cli_options_read_int ("--explain", options.answer, G_MININT64, G_MAXINT64, &answer, error) ||
      (document = cli_input_open (cli, &arcade_kind, error)) == NULL)
    return CLI_BAD_INPUT;

  if (options.answer != NULL)
    return cli_arcade_diagnosis_explain (cli, document->program, (int) part, answer, error);
  if (options.log != NULL)
    return cli_arcade_diagnosis_replay (cli, document->program, options.log, error);
  if (options.trace || options.writes)
    return cli_arcade_diagnosis_trace (cli, document->program, (int) part, options.writes, error);
  return solve (cli, document->program, (int) part, options.screen, error);
}

#include "cli/arcade.h"

#include "cli/graphics.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "core/arcade/document.h"
#include "core/arcade/guess.h"
#include "core/arcade/kind.h"
#include "core/arcade/solve.h"
#include "core/base/error.h"
#include "core/intcode/describe.h"
#include "draw/arcade/cabinet.h"

#include <glib/gi18n.h>

static gboolean
solve (Cli *cli, ArcadeGame *game, IntcodeProgram *program, ArcadeWiring wiring, GError **error)
{
  g_autoptr (GError) cause = NULL;

  arcade_game_init (game, program, wiring);
  cli_progress_begin (cli);
  arcade_solve (game, NULL, cli->budget, &cause);
  cli_progress_end (cli);
  if (cause == NULL)
    return TRUE;

  if (arcade_guess_wiring (program) == ARCADE_WIRING_CONSOLE)
    g_set_error (error, cause->domain, cause->code,
                 _ ("%s. This does not look like a cabinet game; try “solvent-cli intcode”"),
                 cause->message);
  else
    g_set_error (error, cause->domain, cause->code, _ ("Part %d: %s"),
                 wiring == ARCADE_WIRING_PLAY ? 2 : 1, cause->message);
  cli_input_blame (cli, error);
  return FALSE;
}

static void
print_part_1 (const ArcadeGame *demo)
{
  guint blocks = demo->screen.blocks;

  if (demo->state == ARCADE_STUCK)
    g_print (_ ("Part 1: stuck\n"));
  else
    g_print (ngettext ("Part 1: %u block\n", "Part 1: %u blocks\n", blocks), blocks);
}

static void
print_part_2 (const ArcadeGame *game)
{
  long long score = arcade_game_get_score (game), frames = game->frame;

  if (game->state == ARCADE_WON)
    g_print (ngettext ("Part 2: score %lld, won after %lld frame\n",
                       "Part 2: score %lld, won after %lld frames\n", frames),
             score, frames);
  else if (game->state == ARCADE_LOST)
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
  gboolean demo_stuck = demo != NULL && demo->state == ARCADE_STUCK;

  if (demo_stuck)
    json_object_set_null_member (object, "blocks");
  else if (demo != NULL)
    json_object_set_int_member (object, "blocks", demo->screen.blocks);

  if (game != NULL)
    json_object_set_int_member (object, "score", arcade_game_get_score (game));
  if (demo_stuck || game != NULL)
    json_object_set_string_member (object, "outcome",
                                   demo_stuck || game->state == ARCADE_STUCK ? "stuck"
                                   : game->state == ARCADE_WON               ? "won"
                                                                             : "lost");
  if (game != NULL)
    json_object_set_int_member (object, "frames", game->frame);
  if (screen != NULL)
    json_object_set_string_member (object, "screen", screen);
  cli_output_json (cli, object);
}

static CliStatus
report (Cli *cli, const ArcadeGame *demo, const ArcadeGame *game, const char *screen)
{
  const ArcadeGame *parts[] = { demo, game };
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

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      if (parts[i] == NULL)
        continue;
      if (warning == NULL)
        warning = intcode_describe_wrap (&parts[i]->machine);
      if (parts[i]->state == ARCADE_STUCK)
        cli_output_message (_ ("Part %d: %s"), (int) i + 1, arcade_game_describe_stuck (parts[i]));
      if (parts[i]->state == ARCADE_STUCK || parts[i]->state == ARCADE_LOST)
        status = CLI_NO_SOLUTION;
    }
  if (warning != NULL)
    cli_output_message ("%s", warning);
  return status;
}

CliStatus
cli_arcade (Cli *cli, GError **error)
{
  g_autofree char *part_text = NULL;
  gboolean print_screen = FALSE;
  const GOptionEntry entries[] = {
    { "part", 0, 0, G_OPTION_ARG_STRING, &part_text,
      N_ ("Only count the blocks (1), or only play (2)"), "1|2" },
    { "screen", 0, 0, G_OPTION_ARG_NONE, &print_screen,
      N_ ("Print the first screen as text; with --part 2, the last"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (ArcadeDocument) document = NULL;
  g_auto (ArcadeGame) demo = { 0 };
  g_auto (ArcadeGame) game = { 0 };
  g_autofree char *screen = NULL;
  g_autoptr (GError) failure = NULL;
  CliStatus status = CLI_BAD_INPUT;
  const ArcadeGame *shown;
  gboolean play;
  gint64 part = 0;

  if (!cli_options_parse (cli, entries, CLI_TAKES_FILE | CLI_TAKES_JSON | CLI_TAKES_IMAGE, error) ||
      !cli_options_read_int ("--part", part_text, 1, 2, &part, error) ||
      (document = cli_input_open (cli, &arcade_kind, error)) == NULL)
    return CLI_BAD_INPUT;

  if (part != 2 && !solve (cli, &demo, document->program, ARCADE_WIRING_DEMO, error))
    return CLI_BAD_INPUT;
  /* What a coin does to a program that never finished its screen would only mislead. */
  play = part != 1 && demo.state != ARCADE_STUCK &&
         solve (cli, &game, document->program, ARCADE_WIRING_PLAY, &failure);
  if (part == 0 && demo.state == ARCADE_HALTED && demo.outputs == 0 && game.outputs == 0)
    {
      solvent_error_set (
          error, SOLVENT_ERROR_BAD_INPUT,
          _ ("The program drew nothing, so it is not a cabinet game; try “solvent-cli "
             "intcode”"));
      return cli_input_blame (cli, error);
    }

  shown = part == 2 ? &game : &demo;
  if (print_screen)
    screen = arcade_screen_to_text (&shown->screen);
  if (cli->image_path != NULL &&
      !cli_output_image (
          cli, CLI_GRAPHICS (draw_arcade_cabinet_export) (shown, cli->image_format, error), error))
    return CLI_BAD_INPUT;

  /* Part 1 and the screen are worth having even where part 2 failed. */
  if (failure == NULL || !cli->json)
    status = report (cli, part != 2 ? &demo : NULL, play ? &game : NULL, screen);
  if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return status;
}

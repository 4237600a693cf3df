#include "cli/water/generate-water.h"

#include "cli/common/options.h"
#include "cli/common/output.h"
#include "cli/common/progress.h"
#include "cli/water/level.h"
#include "core/base/error.h"
#include "core/water/generate/deal.h"
#include "core/water/kind.h"
#include "core/water/rules/obstacle.h"

#include <glib/gi18n.h>

static gboolean
parse_appearances (const char *text, guint *appearances, GError **error)
{
  g_auto (GStrv) names = g_strsplit (text != NULL ? text : "", ",", -1);
  WaterAppearance appearance;

  for (char **name = names; *name != NULL; name++)
    {
      if (!water_obstacle_appearance_from_string (g_strstrip (*name), &appearance))
        return solvent_error_set (
            error, SOLVENT_ERROR_BAD_INPUT,
            _ ("--obstacles takes curtain, fixed, wrapped, box, bag, ice or tag, not “%s”"), *name);
      *appearances |= WATER_BIT (appearance);
    }
  return TRUE;
}

static gboolean
parse_recipe (Cli *cli, WaterRecipe *recipe, GError **error)
{
  const char *colours_text = NULL, *capacity_text = NULL, *empty_text = NULL;
  const char *rule = NULL, *difficulty = NULL, *seed_text = NULL, *obstacles = NULL;
  gboolean hidden = FALSE;
  const GOptionEntry entries[] = {
    { "colours", 0, 0, G_OPTION_ARG_STRING, &colours_text,
      N_ ("Colours, each filling one bottle (default: 12)"), "N" },
    { "colors", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_STRING, &colours_text },
    { "capacity", 0, 0, G_OPTION_ARG_STRING, &capacity_text, N_ ("Layers in a bottle (default: 4)"),
      "N" },
    { "empty", 0, 0, G_OPTION_ARG_STRING, &empty_text, N_ ("Empty bottles (default: 2)"), "N" },
    { "rule", 0, 0, G_OPTION_ARG_STRING, &rule, N_ ("What a move takes: water, ball or drain"),
      N_ ("RULE") },
    { "difficulty", 0, 0, G_OPTION_ARG_STRING, &difficulty,
      N_ ("For a level of its size: easy, medium or hard (default: medium)"), N_ ("GRADE") },
    { "obstacles", 0, 0, G_OPTION_ARG_STRING, &obstacles,
      N_ ("One of each in a list of curtain, fixed, wrapped, box, bag, ice and tag"), N_ ("LIST") },
    { "hidden", 0, 0, G_OPTION_ARG_NONE, &hidden, N_ ("Hide every layer that a game would"), NULL },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
      N_ ("The same seed and options always give the same level (default: random)"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  gint64 colours = 12, capacity = 4, empty = 2, seed;

  if (!cli_options_parse (cli, entries, CLI_TAKES_JSON, error) ||
      !cli_options_read_int ("--colours", colours_text, WATER_RECIPE_MIN_COLOURS, WATER_MAX_COLOURS,
                             &colours, error) ||
      !cli_options_read_int ("--capacity", capacity_text, WATER_RECIPE_MIN_CAPACITY,
                             WATER_MAX_LAYERS, &capacity, error) ||
      !cli_options_read_int ("--empty", empty_text, WATER_RECIPE_MIN_EMPTY, WATER_RECIPE_MAX_EMPTY,
                             &empty, error))
    return FALSE;

  *recipe = (WaterRecipe){ WATER_RULE_WATER, colours, capacity, empty, WATER_DIFFICULTY_MEDIUM };
  recipe->hidden = hidden;
  if (!cli_level_read_rule (rule, &recipe->rule, error) ||
      !parse_appearances (obstacles, &recipe->appearances, error))
    return FALSE;
  if (difficulty != NULL && !water_generator_parse_difficulty (difficulty, &recipe->difficulty))
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("--difficulty takes easy, medium or hard, not “%s”"), difficulty);

  if (!cli_options_read_seed (seed_text, &seed, error))
    return FALSE;
  recipe->seed = seed;
  return TRUE;
}

CliStatus
cli_generate_water (Cli *cli, GError **error)
{
  g_autoptr (WaterDocument) document = NULL;
  WaterRecipe recipe;

  if (!parse_recipe (cli, &recipe, error))
    return CLI_BAD_INPUT;

  cli_progress_begin (cli);
  document = water_deal (&recipe, cli->budget, error);
  cli_progress_end (cli);
  if (document == NULL)
    return CLI_BAD_INPUT;

  cli_output_saved (cli, &water_kind, document);
  return CLI_ANSWERED;
}

/* solvent-cli generate water: a new level that can be solved. */
#include "cli.h"

#include "base/error.h"
#include "base/json.h"
#include "document/document.h"
#include "water/document.h"
#include "water/solver/generator.h"

#include <glib/gi18n.h>

static gboolean
parse_recipe (Cli *cli, WaterRecipe *recipe, GError **error)
{
  g_autofree char *colours_text = NULL, *capacity_text = NULL, *empty_text = NULL;
  g_autofree char *rule = NULL, *difficulty = NULL, *seed_text = NULL;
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
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
      N_ ("The same seed and options always give the same level (default: random)"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  gint64 colours = 12, capacity = 4, empty = 2, seed = g_random_int_range (0, G_MAXINT32);

  if (!cli_parse (cli, entries, CLI_TAKES_JSON, error) ||
      !cli_parse_int ("--colours", colours_text, WATER_RECIPE_MIN_COLOURS, WATER_MAX_COLOURS,
                      &colours, error) ||
      !cli_parse_int ("--capacity", capacity_text, WATER_RECIPE_MIN_CAPACITY, WATER_MAX_LAYERS,
                      &capacity, error) ||
      !cli_parse_int ("--empty", empty_text, WATER_RECIPE_MIN_EMPTY, WATER_RECIPE_MAX_EMPTY, &empty,
                      error) ||
      !cli_parse_int ("--seed", seed_text, 0, G_MAXINT64, &seed, error))
    return FALSE;

  *recipe =
      (WaterRecipe){ WATER_RULE_WATER, colours, capacity, empty, WATER_DIFFICULTY_MEDIUM, seed };
  if (rule != NULL && !water_rule_from_string (rule, &recipe->rule))
    return solvent_fail (error, SOLVENT_ERROR_BAD_INPUT,
                         _ ("--rule takes water, ball or drain, not “%s”"), rule);
  if (difficulty != NULL && !water_difficulty_from_string (difficulty, &recipe->difficulty))
    return solvent_fail (error, SOLVENT_ERROR_BAD_INPUT,
                         _ ("--difficulty takes easy, medium or hard, not “%s”"), difficulty);

  if (seed_text == NULL)
    cli_message (_ ("The seed is %lld"), (long long) seed);
  return TRUE;
}

CliStatus
cli_generate_water (Cli *cli, GError **error)
{
  g_autoptr (WaterDocument) document = NULL;
  g_autoptr (JsonNode) saved = NULL;
  WaterRecipe recipe;
  WaterLevel level;
  gboolean dealt;

  if (!parse_recipe (cli, &recipe, error))
    return CLI_BAD_INPUT;

  cli_begin_progress (cli);
  dealt = water_generate (&recipe, &level, cli->budget, error);
  cli_end_progress (cli);
  if (!dealt)
    return CLI_BAD_INPUT;

  document = water_document_new (&level);
  saved = solvent_document_to_json (&water_kind, document);
  if (cli->json)
    cli_print_json (cli, json_node_get_object (saved));
  else
    {
      g_autofree char *text = solvent_json_to_text (saved);

      g_print ("%s", text);
    }
  return CLI_ANSWERED;
}

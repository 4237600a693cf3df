#include "cli/level.h"

#include "cli/input.h"
#include "cli/later.h"
#include "cli/options.h"
#include "cli/output.h"
#include "core/base/error.h"
#include "core/water/counts.h"
#include "core/water/edit.h"
#include "core/water/kind.h"
#include "core/water/play.h"
#include "core/water/wording.h"

gboolean
cli_level_read_rule (const char *text, WaterRule *rule, GError **error)
{
  return text == NULL || water_level_rule_from_string (text, rule) ||
         solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                            _ ("--rule takes water, ball or drain, not “%s”"), text);
}

WaterDocument *
cli_level_open (Cli *cli, gboolean top_first, GError **error)
{
  g_autoptr (WaterDocument) document = cli_input_open (cli, &water_kind, error);

  if (document == NULL)
    return NULL;
  if (top_first && document->picture != NULL)
    {
      solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                         _ ("--top-first does not apply to a picture"));
      return NULL;
    }
  if (top_first && !document->listed_top_first)
    water_edit_flip (document);

  if (water_document_count_doubtful (document) > 0)
    {
      g_autofree char *layers = water_wording_layers (&document->level, document->doubtful);

      cli_output_message (_ ("Check these against the picture, counting from the bottom: %s"),
                          layers);
    }
  return g_steal_pointer (&document);
}

gboolean
cli_level_check (Cli *cli, const WaterDocument *document, GError **error)
{
  if (water_counts_check (&document->level, &document->palette, error))
    return TRUE;
  if (document->picture != NULL)
    g_prefix_error (error, "%s ", _ ("The level read from this picture cannot be right."));
  cli_input_blame (cli, error);
  return FALSE;
}

CliStatus
cli_level (Cli *cli, GError **error)
{
  gboolean top_first = FALSE;
  g_autofree char *now = NULL;
  const GOptionEntry entries[] = { CLI_LEVEL_TOP_FIRST (&top_first), CLI_LATER_OPTION (&now),
                                   G_OPTION_ENTRY_NULL };
  g_autoptr (WaterDocument) document = NULL;

  if (!cli_options_parse (cli, entries, CLI_TAKES_FILE | CLI_TAKES_JSON, error) ||
      (document = cli_level_open (cli, top_first, error)) == NULL)
    return CLI_BAD_INPUT;

  if (now != NULL)
    {
      if (!cli_level_check (cli, document, error) ||
          !cli_later_take (cli, now, top_first, &document, error))
        return CLI_BAD_INPUT;
      water_play_restart (document);
    }

  /* A misread picture is printed all the same, to be corrected. */
  cli_output_saved (cli, &water_kind, document);
  return cli_level_check (cli, document, error) ? CLI_ANSWERED : CLI_BAD_INPUT;
}

#include "cli/crucible/generate-crucible.h"

#include "cli/common/options.h"
#include "cli/common/output.h"
#include "core/base/limits.h"
#include "core/crucible/document/document.h"
#include "core/crucible/kind.h"
#include "core/crucible/text/map-text.h"

#include <glib/gi18n.h>

#define DEFAULT_SIDE 141

CliStatus
cli_generate_crucible (Cli *cli, GError **error)
{
  const char *size_text = NULL, *width_text = NULL, *height_text = NULL, *seed_text = NULL;
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &size_text, N_ ("Cells along each side (default: 141)"),
      "N" },
    { "width", 0, 0, G_OPTION_ARG_STRING, &width_text, N_ ("Cells in each row"), "N" },
    { "height", 0, 0, G_OPTION_ARG_STRING, &height_text, N_ ("Cells in each column"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
      N_ ("The same seed and size always give the same map (default: random)"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  gint64 width = DEFAULT_SIDE, height, seed;
  g_autoptr (CrucibleDocument) document = NULL;

  if (!cli_options_parse (cli, entries, CLI_TAKES_JSON, error) ||
      !cli_options_read_int ("--size", size_text, 1, CRUCIBLE_MAX_SIDE, &width, error))
    return CLI_BAD_INPUT;
  height = width;
  if (!cli_options_read_int ("--width", width_text, 1, CRUCIBLE_MAX_SIDE, &width, error) ||
      !cli_options_read_int ("--height", height_text, 1, CRUCIBLE_MAX_SIDE, &height, error) ||
      !cli_options_read_seed (seed_text, &seed, error))
    return CLI_BAD_INPUT;

  document = crucible_document_new (crucible_map_generate ((int) width, (int) height, seed));
  if (cli->json)
    cli_output_saved (cli, &crucible_kind, document);
  else
    {
      g_autofree char *text = crucible_map_text_write (document->map);

      g_print ("%s", text);
    }
  return CLI_ANSWERED;
}

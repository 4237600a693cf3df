#include "cli/common/output.h"

#include "core/base/file.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/document/document.h"

#include <stdio.h>

void
cli_output_json (Cli *cli, JsonObject *object)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autofree char *line = solvent_json_to_line (root);

  puts (line);
  cli->printed_json = TRUE;
}

void
cli_output_saved (Cli *cli, const SolventKind *kind, gconstpointer content)
{
  g_autoptr (JsonNode) root = solvent_document_to_json (kind, content);
  g_autofree char *text = cli->json ? NULL : solvent_json_to_text (root);

  if (cli->json)
    cli_output_json (cli, json_node_get_object (root));
  else
    fputs (text, stdout);
}

void
cli_output_message (const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *printable = NULL;
  va_list args;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);

  printable = solvent_text_printable (message);
  fflush (stdout);
  g_printerr ("solvent-cli: %s\n", printable);
}

gboolean
cli_output_image (Cli *cli, GBytes *image, GError **error)
{
  g_autoptr (GBytes) owned = image;
  g_autoptr (GFile) file = g_file_new_for_path (cli->image_path);

  if (owned != NULL && solvent_file_write (file, owned, error))
    return TRUE;
  g_prefix_error (error, "%s: ", cli->image_path);
  return FALSE;
}

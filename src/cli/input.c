#include "cli/input.h"

#include "cli/graphics.h"
#include "cli/output.h"
#include "core/base/file.h"
#include "core/base/text.h"
#include "core/document/document.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

CliStatus
cli_input_blame (Cli *cli, GError **error)
{
  g_prefix_error (error, "%s: ", cli->path != NULL ? cli->path : _ ("standard input"));
  return CLI_BAD_INPUT;
}

static GBytes *
read_input (Cli *cli, GError **error)
{
  g_autoptr (GInputStream) stream = NULL;

  if (cli->path != NULL)
    {
      g_autoptr (GFile) file = g_file_new_for_path (cli->path);

      return solvent_file_read (file, NULL, error);
    }

  if (isatty (STDIN_FILENO))
    cli_output_message (_ ("Reading standard input; end it with Ctrl+D"));
  stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  return solvent_file_read_stream (stream, NULL, error);
}

gpointer
cli_input_open (Cli *cli, const SolventKind *kind, GError **error)
{
  g_autoptr (GBytes) bytes = read_input (cli, error);
  gpointer content =
      bytes != NULL ? solvent_document_read_as (bytes, kind, cli_graphics_decode, error) : NULL;

  if (content == NULL)
    cli_input_blame (cli, error);
  return content;
}

char *
cli_input_read_text (Cli *cli, GError **error)
{
  g_autoptr (GBytes) bytes = read_input (cli, error);
  char *text = bytes != NULL ? solvent_text_decode (bytes, error) : NULL;

  if (text == NULL)
    cli_input_blame (cli, error);
  return text;
}

#include "cli/common/input.h"

#include "cli/common/graphics.h"
#include "cli/common/output.h"
#include "core/base/file.h"
#include "core/base/text.h"
#include "core/document/document.h"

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
  if (cli->path == NULL && isatty (STDIN_FILENO))
    cli_output_message (_ ("Reading standard input; end it with Ctrl+D"));
  return solvent_file_read_path (cli->path, error);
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

char *
cli_input_read_argument (const char *given, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (given, strlen (given));
  gboolean piped = g_str_equal (given, "-");

  /* No route or list of moves has a slash or ends in ".txt", so such a text is a missing file. */
  if (piped || g_file_test (given, G_FILE_TEST_EXISTS) || strchr (given, '/') != NULL ||
      g_str_has_suffix (given, ".txt"))
    return cli_input_read_text (&(Cli){ .path = piped ? NULL : given }, error);
  return solvent_text_decode (bytes, error);
}

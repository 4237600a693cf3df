#include "cli/cli.h"

#include "core/base/error.h"
#include "core/base/file.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/document/document.h"
#include "picture/picture.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

gboolean
cli_parse (Cli *cli, const GOptionEntry *entries, CliTakes takes, GError **error)
{
  g_autoptr (GOptionContext) context =
      g_option_context_new (takes & CLI_TAKES_FILE ? _ ("[FILE]") : NULL);
  const GOptionEntry json[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &cli->json, N_ ("Print one JSON object"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry image[] = {
    { "image", 0, 0, G_OPTION_ARG_FILENAME, &cli->image_path,
      N_ ("Draw the result to a .png or .svg file"), N_ ("OUT") },
    G_OPTION_ENTRY_NULL,
  };
  char **rest;

  g_option_context_set_summary (context, cli->summary);
  if (takes & CLI_TAKES_FILE)
    g_option_context_set_description (context,
                                      _ ("With no FILE, or with -, reads standard input."));
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (takes & CLI_TAKES_IMAGE)
    g_option_context_add_main_entries (context, image, GETTEXT_PACKAGE);
  if (takes & CLI_TAKES_JSON)
    g_option_context_add_main_entries (context, json, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &cli->arguments, error))
    return FALSE;

  rest = cli->arguments + 1;
  rest += g_strcmp0 (*rest, "--") == 0;
  if (takes & CLI_TAKES_FILE && *rest != NULL)
    {
      cli->path = g_str_equal (*rest, "-") ? NULL : *rest;
      rest++;
    }
  if (*rest != NULL)
    return solvent_fail (error, SOLVENT_ERROR_BAD_INPUT, _ ("Unexpected argument “%s”"), *rest);

  return cli->image_path == NULL ||
         draw_format_from_name (cli->image_path, &cli->image_format, error);
}

gboolean
cli_parse_int (
    const char *option, const char *text, gint64 min, gint64 max, gint64 *value, GError **error)
{
  return text == NULL || g_ascii_string_to_signed (text, 10, min, max, value, NULL) ||
         solvent_fail (error, SOLVENT_ERROR_BAD_INPUT,
                       _ ("%s takes a whole number from %lld to %lld, not “%s”"), option,
                       (long long) min, (long long) max, text);
}

gboolean
cli_parse_seed (const char *text, gint64 *seed, GError **error)
{
  *seed = g_random_int_range (0, G_MAXINT32);
  if (text == NULL)
    cli_message (_ ("The seed is %lld"), (long long) *seed);
  return cli_parse_int ("--seed", text, 0, G_MAXINT64, seed, error);
}

CliStatus
cli_blame_input (Cli *cli, GError **error)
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
    cli_message (_ ("Reading standard input; end it with Ctrl+D"));
  stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  return solvent_stream_read (stream, NULL, error);
}

gpointer
cli_open (Cli *cli, const SolventKind *kind, GError **error)
{
  g_autoptr (GBytes) bytes = read_input (cli, error);
  gpointer content =
      bytes != NULL ? solvent_document_read_as (bytes, kind, solvent_picture_decode, error) : NULL;

  if (content == NULL)
    cli_blame_input (cli, error);
  return content;
}

char *
cli_read_text (Cli *cli, GError **error)
{
  g_autoptr (GBytes) bytes = read_input (cli, error);
  char *text = bytes != NULL ? solvent_text_decode (bytes, error) : NULL;

  if (text == NULL)
    cli_blame_input (cli, error);
  return text;
}

void
cli_print_json (Cli *cli, JsonObject *object)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autofree char *line = solvent_json_to_line (root);

  puts (line);
  cli->printed_json = TRUE;
}

void
cli_print_saved (Cli *cli, const SolventKind *kind, gconstpointer content)
{
  g_autoptr (JsonNode) root = solvent_document_to_json (kind, content);
  g_autofree char *text = cli->json ? NULL : solvent_json_to_text (root);

  if (cli->json)
    cli_print_json (cli, json_node_get_object (root));
  else
    fputs (text, stdout);
}

void
cli_message (const char *format, ...)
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
cli_save_image (Cli *cli, GBytes *image, GError **error)
{
  g_autoptr (GBytes) owned = image;
  g_autoptr (GFile) file = g_file_new_for_path (cli->image_path);

  if (owned != NULL && solvent_file_write (file, owned, error))
    return TRUE;
  g_prefix_error (error, "%s: ", cli->image_path);
  return FALSE;
}

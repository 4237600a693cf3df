#include "cli/common/options.h"

#include "cli/common/graphics.h"
#include "cli/common/output.h"
#include "core/base/error.h"

#include <glib/gi18n.h>

/* Two names of one option share a value, which must be freed only once. */
static void
own_values (Cli *cli, const GOptionEntry *entries)
{
  for (const GOptionEntry *entry = entries; entry != NULL && entry->long_name != NULL; entry++)
    if (entry->arg == G_OPTION_ARG_STRING || entry->arg == G_OPTION_ARG_FILENAME)
      {
        char *value = *(char **) entry->arg_data;

        if (!g_hash_table_contains (cli->option_values, value))
          g_hash_table_add (cli->option_values, value);
      }
}

gboolean
cli_options_parse (Cli *cli, const GOptionEntry *entries, CliTakes takes, GError **error)
{
  g_autoptr (GOptionContext) context =
      g_option_context_new (takes & CLI_TAKES_FILE      ? _ ("[FILE]")
                            : takes & CLI_TAKES_COMMAND ? _ ("-- COMMAND…")
                                                        : NULL);
  const GOptionEntry json[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &cli->json, N_ ("Print one JSON object"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry image[] = {
    { "image", 0, 0, G_OPTION_ARG_FILENAME, &cli->image_path,
      N_ ("Draw the result to a .pdf, .png or .svg file"), N_ ("OUT") },
    G_OPTION_ENTRY_NULL,
  };
  char **rest;

  g_option_context_set_summary (context, cli->summary);
  if (takes & CLI_TAKES_FILE)
    g_option_context_set_description (context,
                                      _ ("With no FILE, or with -, reads standard input."));
  if (takes & CLI_TAKES_COMMAND)
    g_option_context_set_description (
        context,
        _ ("Give the file that your solver reads, and the command that you run it with:\n"
           "  --input-file inputs/17.txt -- python3 day17.py\n"
           "It is run in a copy of your project, with one test input after another in that file.\n"
           "In COMMAND, {} stands for the input’s path, and {input} for an Intcode program’s\n"
           "input number. The input comes on standard input too, unless {} is there."));
  g_option_context_set_strict_posix (context, (takes & CLI_TAKES_COMMAND) != 0);
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (takes & CLI_TAKES_IMAGE)
    g_option_context_add_main_entries (context, image, GETTEXT_PACKAGE);
  if (takes & CLI_TAKES_JSON)
    g_option_context_add_main_entries (context, json, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &cli->arguments, error))
    return FALSE;
  own_values (cli, entries);
  own_values (cli, image);

  rest = cli->arguments + 1;
  rest += g_strcmp0 (*rest, "--") == 0;
  if (takes & CLI_TAKES_COMMAND)
    {
      cli->command = rest;
      return *rest != NULL ||
             solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                                _ ("A command is needed after “--”, such as: python3 solve.py"));
    }
  if (takes & CLI_TAKES_FILE && *rest != NULL)
    {
      cli->path = g_str_equal (*rest, "-") ? NULL : *rest;
      rest++;
    }
  if (*rest != NULL)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("Unexpected argument “%s”"),
                              *rest);

  return cli->image_path == NULL ||
         (cli_graphics_load (error) &&
          CLI_GRAPHICS (draw_export_format_from_name) (cli->image_path, &cli->image_format, error));
}

gboolean
cli_options_read_int (
    const char *option, const char *text, gint64 min, gint64 max, gint64 *value, GError **error)
{
  return text == NULL || g_ascii_string_to_signed (text, 10, min, max, value, NULL) ||
         solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                            _ ("%s takes a whole number from %lld to %lld, not “%s”"), option,
                            (long long) min, (long long) max, text);
}

gboolean
cli_options_read_seed (const char *text, gint64 *seed, GError **error)
{
  *seed = g_random_int_range (0, G_MAXINT32);
  if (text == NULL)
    cli_output_message (_ ("The seed is %lld"), (long long) *seed);
  return cli_options_read_int ("--seed", text, 0, G_MAXINT64, seed, error);
}

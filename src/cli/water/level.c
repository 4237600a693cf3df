#include "cli/water/level.h"

#include "cli/common/input.h"
#include "cli/common/options.h"
#include "cli/common/output.h"
#include "cli/water/later-picture.h"
#include "cli/water/questions.h"
#include "core/base/error.h"
#include "core/water/document/play.h"
#include "core/water/kind.h"
#include "core/water/rules/counts.h"
#include "core/water/text/read.h"

gboolean
cli_level_read_rule (const char *text, WaterRule *rule, GError **error)
{
  return text == NULL || water_level_rule_from_string (text, rule) ||
         solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                            _ ("--rule takes water, ball or drain, not “%s”"), text);
}

/* The level of the input that --level names. */
static WaterDocument *
open_numbered (Cli *cli, const char *text, GError **error)
{
  g_autoptr (WaterDocument) first = cli_input_open (cli, &water_kind, error);
  WaterDocument *chosen = NULL;
  gint64 number = 0;
  guint count;

  if (first == NULL || !cli_options_read_int ("--level", text, 1, WATER_MAX_LEVELS, &number, error))
    return NULL;
  count = first->text.pack != NULL ? first->text.pack->len : 1;
  if (count == 1 && number <= 1)
    return g_steal_pointer (&first);

  if (number == 0)
    solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                       _ ("This file holds %u levels. Choose one with --level N"), count);
  else if (number > count)
    solvent_error_set (
        error, SOLVENT_ERROR_BAD_INPUT,
        ngettext ("This file holds only %u level", "This file holds only %u levels", count), count);
  else
    chosen = water_read_from_pack (first, number - 1, error);
  if (chosen == NULL)
    cli_input_blame (cli, error);
  return chosen;
}

WaterDocument *
cli_level_open (Cli *cli, const CliLevelOptions *options, GError **error)
{
  g_autoptr (WaterDocument) document = NULL;

  if (options->top_first && options->bottom_first)
    {
      solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                         _ ("Give --bottom-first or --top-first, not both"));
      return NULL;
    }
  if ((document = open_numbered (cli, options->number, error)) == NULL)
    return NULL;
  if ((options->top_first || options->bottom_first) && document->picture.pixels != NULL)
    {
      solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("%s does not apply to a picture"),
                         options->top_first ? "--top-first" : "--bottom-first");
      return NULL;
    }
  cli_questions_answer (document, options->top_first, options->bottom_first);
  return g_steal_pointer (&document);
}

/* NULL where no option gives the other choice. */
static const char *
suggest_option (WaterNote note)
{
  if (note == WATER_NOTE_BOTTOM_FIRST)
    return "--top-first";
  return note == WATER_NOTE_NO_EMPTY_BOTTLE ? "--add-bottles N" : NULL;
}

void
cli_level_print_notes (const WaterDocument *document)
{
  cli_questions_print (document);
  for (WaterNote note = 0; note < WATER_N_NOTES; note++)
    if (water_document_has_note (document, note))
      {
        g_autofree char *text = water_assumptions_describe (&document->text.assumptions, note);

        if (suggest_option (note) != NULL)
          /* Translators: what was assumed, and the option that changes it. */
          cli_output_message (_ ("%s. See %s"), text, suggest_option (note));
        else
          cli_output_message ("%s", text);
      }
}

void
cli_level_set_notes (JsonObject *object, const WaterDocument *document)
{
  JsonArray *codes = json_array_new ();

  if (document->unknown_rule)
    json_array_add_string_element (codes, "assumed-rule");
  for (WaterNote note = 0; note < WATER_N_NOTES; note++)
    if (water_document_has_note (document, note))
      json_array_add_string_element (codes, water_assumptions_get_code (note));
  json_object_set_array_member (object, "notes", codes);
}

static gboolean
check_counts (Cli *cli, const WaterDocument *document, GError **error)
{
  if (water_counts_check (&document->level, &document->palette, error))
    return TRUE;
  if (document->picture.pixels != NULL)
    g_prefix_error (error, "%s ", _ ("The level read from this picture cannot be right."));
  cli_input_blame (cli, error);
  return FALSE;
}

gboolean
cli_level_check (Cli *cli, const WaterDocument *document, GError **error)
{
  if (!check_counts (cli, document, error))
    return FALSE;
  if (cli_questions_check (document, error))
    return TRUE;
  cli_input_blame (cli, error);
  return FALSE;
}

CliStatus
cli_level (Cli *cli, GError **error)
{
  CliLevelOptions options = { 0 };
  CliLaterPictureOptions now = { 0 };
  const GOptionEntry entries[] = { CLI_LEVEL_ENTRIES (&options), CLI_LATER_PICTURE_ENTRIES (&now),
                                   G_OPTION_ENTRY_NULL };
  g_autoptr (WaterDocument) document = NULL;

  if (!cli_options_parse (cli, entries, CLI_TAKES_FILE | CLI_TAKES_JSON, error) ||
      (document = cli_level_open (cli, &options, error)) == NULL)
    return CLI_BAD_INPUT;

  if (now.path != NULL)
    {
      if (!cli_level_check (cli, document, error) ||
          !cli_later_picture_take (cli, &now, options.top_first, options.bottom_first, FALSE,
                                   &document, error))
        return CLI_BAD_INPUT;
      water_play_restart (document);
    }

  cli_level_print_notes (document);
  cli_output_saved (cli, &water_kind, document);
  return check_counts (cli, document, error) ? CLI_ANSWERED : CLI_BAD_INPUT;
}

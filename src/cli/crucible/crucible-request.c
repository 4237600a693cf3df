#include "cli/crucible/crucible-request.h"

#include "cli/common/input.h"
#include "cli/common/options.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/crucible/kind.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *part, *min_run, *max_run, *from, *to, *axes, *answer_text; /* as typed */
  gboolean picks_runs;
  CrucibleRuns runs;
} Options;

static gboolean
parse_runs (Options *options, GError **error)
{
  gint64 part = 1, min, max;

  if (!cli_options_read_int ("--part", options->part, 1, CRUCIBLE_PARTS, &part, error))
    return FALSE;
  min = crucible_runs_for_part ((int) part).min;
  max = crucible_runs_for_part ((int) part).max;
  if (!cli_options_read_int ("--min-run", options->min_run, 1, CRUCIBLE_MAX_RUN, &min, error) ||
      !cli_options_read_int ("--max-run", options->max_run, 1, CRUCIBLE_MAX_RUN, &max, error))
    return FALSE;

  options->runs = (CrucibleRuns){ (int) min, (int) max };
  options->picks_runs =
      options->part != NULL || options->min_run != NULL || options->max_run != NULL;
  return min <= max ||
         solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                            _ ("The minimum run, %d, is above the maximum, %d. Give both "
                               "--min-run and --max-run"),
                            options->runs.min, options->runs.max);
}

static gboolean
parse_options (CliCrucibleRequest *self, Options *options, Cli *cli, GError **error)
{
  const GOptionEntry entries[] = {
    { "part", 0, 0, G_OPTION_ARG_STRING, &options->part,
      N_ ("Only part 1, with runs of 1 to 3, or part 2, with 4 to 10"), "1|2" },
    { "min-run", 0, 0, G_OPTION_ARG_STRING, &options->min_run,
      N_ ("The fewest cells to move before turning or stopping"), "N" },
    { "max-run", 0, 0, G_OPTION_ARG_STRING, &options->max_run,
      N_ ("The most cells to move in a straight line"), "N" },
    { "from", 0, 0, G_OPTION_ARG_STRING, &options->from,
      N_ ("The start, counting from 0 (default: top left)"), "X,Y" },
    { "to", 0, 0, G_OPTION_ARG_STRING, &options->to, N_ ("The goal (default: bottom right)"),
      "X,Y" },
    { "trace", 0, 0, G_OPTION_ARG_NONE, &self->trace, N_ ("List every step of the route"), NULL },
    { "check", 0, 0, G_OPTION_ARG_FILENAME, &self->route_text,
      N_ ("Check a route, or the file that holds it"), N_ ("ROUTE") },
    { "axes", 0, 0, G_OPTION_ARG_STRING, &options->axes,
      N_ ("The order of the numbers in the checked route’s list"), "x,y|row,column" },
    { "explain", 0, 0, G_OPTION_ARG_STRING, &options->answer_text,
      N_ ("Find the mistakes that give this answer"), N_ ("ANSWER") },
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_options_parse (cli, entries, CLI_TAKES_FILE | CLI_TAKES_JSON | CLI_TAKES_IMAGE, error))
    return FALSE;
  if (options->axes != NULL &&
      (self->axes = crucible_point_axes_from_id (options->axes)) == CRUCIBLE_POINT_ANY_AXES)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("--axes takes “x,y” or “row,column”, not “%s”"), options->axes);
  self->explains = options->answer_text != NULL;
  if (self->route_text != NULL && self->explains)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("Give --check or --explain, not both"));
  if (g_strcmp0 (self->route_text, "-") == 0 && cli->path == NULL)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("The map and the route cannot both come from standard input"));
  return parse_runs (options, error) && cli_options_read_int ("--explain", options->answer_text, 0,
                                                              G_MAXINT64, &self->answer, error);
}

static gboolean
parse_cell (const char *option,
            const char *text,
            const CrucibleMap *map,
            CruciblePoint *cell,
            GError **error)
{
  g_auto (GStrv) parts = text != NULL ? g_strsplit (text, ",", -1) : NULL;
  gint64 x, y;

  if (text == NULL)
    return TRUE;
  if (g_strv_length (parts) != 2 ||
      !g_ascii_string_to_signed (g_strstrip (parts[0]), 10, 0, map->width - 1, &x, NULL) ||
      !g_ascii_string_to_signed (g_strstrip (parts[1]), 10, 0, map->height - 1, &y, NULL))
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("%s takes a cell of the map, from 0,0 to %d,%d, not “%s”"), option,
                              map->width - 1, map->height - 1, text);
  *cell = (CruciblePoint){ (int) x, (int) y };
  return TRUE;
}

static void
add_trip (CliCrucibleRequest *self, CrucibleRuns runs)
{
  const CrucibleDocument *document = self->document;

  self->trips[self->count] = (CrucibleTrip){ document->start, document->goal, runs };
  self->names[self->count] = crucible_trip_describe (&self->trips[self->count], document->map);
  self->count++;
}

static gboolean
plan_trips (CliCrucibleRequest *self, const Options *options, GError **error)
{
  CrucibleDocument *document = self->document;

  if (!parse_cell ("--from", options->from, document->map, &document->start, error) ||
      !parse_cell ("--to", options->to, document->map, &document->goal, error))
    return FALSE;

  if (options->picks_runs)
    add_trip (self, options->runs);
  else if (self->route_text != NULL)
    add_trip (self, crucible_document_get_trip (document, options->runs).runs);
  else
    {
      for (int part = 1; part <= CRUCIBLE_PARTS; part++)
        add_trip (self, crucible_runs_for_part (part));
      if (document->has_runs && crucible_runs_part (document->runs) == 0)
        add_trip (self, document->runs);
    }
  return TRUE;
}

gboolean
cli_crucible_request_read (CliCrucibleRequest *self, Cli *cli, GError **error)
{
  Options options = { 0 };

  return parse_options (self, &options, cli, error) &&
         (self->document = cli_input_open (cli, &crucible_kind, error)) != NULL &&
         plan_trips (self, &options, error);
}

void
cli_crucible_request_clear (CliCrucibleRequest *self)
{
  for (int i = 0; i < self->count; i++)
    {
      g_free (self->names[i]);
      g_clear_pointer (&self->routes[i], crucible_route_unref);
      g_clear_pointer (&self->explanations[i], solvent_finding_free);
    }
  g_clear_pointer (&self->check, crucible_check_free);
  g_clear_pointer (&self->document, crucible_document_free);
}

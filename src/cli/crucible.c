/* solvent-cli crucible: solves a map, checks a route over it, or explains a wrong answer. */
#include "cli/cli.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/crucible/document.h"
#include "core/crucible/search/solve.h"
#include "draw/crucible/scene.h"

#include <glib/gi18n.h>

/* Both parts, and a saved map's own limits. */
#define MOST_TRIPS (CRUCIBLE_PARTS + 1)

typedef struct
{
  /* The options, as typed. */
  char *part, *min_run, *max_run, *from, *to, *route_text, *answer_text;
  gboolean trace;

  gboolean picks_runs;
  CrucibleRuns runs;
  gint64 answer;
  CrucibleDocument *document;

  int count;
  CrucibleTrip trips[MOST_TRIPS];
  char *names[MOST_TRIPS];
  CrucibleRoute *routes[MOST_TRIPS];
  CrucibleExplanation *explanations[MOST_TRIPS];
  CrucibleCheck *check;
} Request;

static void
request_clear (Request *self)
{
  char *options[] = { self->part, self->min_run,    self->max_run,    self->from,
                      self->to,   self->route_text, self->answer_text };

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    g_free (options[i]);
  for (int i = 0; i < self->count; i++)
    {
      g_free (self->names[i]);
      g_clear_pointer (&self->routes[i], crucible_route_unref);
      g_clear_pointer (&self->explanations[i], crucible_explanation_free);
    }
  g_clear_pointer (&self->check, crucible_check_free);
  g_clear_pointer (&self->document, crucible_document_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

static gboolean
parse_runs (Request *self, GError **error)
{
  gint64 part = 1, min, max;

  if (!cli_parse_int ("--part", self->part, 1, CRUCIBLE_PARTS, &part, error))
    return FALSE;
  min = crucible_part_runs ((int) part).min;
  max = crucible_part_runs ((int) part).max;
  if (!cli_parse_int ("--min-run", self->min_run, 1, CRUCIBLE_MAX_RUN, &min, error) ||
      !cli_parse_int ("--max-run", self->max_run, 1, CRUCIBLE_MAX_RUN, &max, error))
    return FALSE;

  self->runs = (CrucibleRuns){ (int) min, (int) max };
  self->picks_runs = self->part != NULL || self->min_run != NULL || self->max_run != NULL;
  return min <= max || solvent_fail (error, SOLVENT_ERROR_BAD_INPUT,
                                     _ ("The minimum run, %d, is above the maximum, %d. Give both "
                                        "--min-run and --max-run"),
                                     self->runs.min, self->runs.max);
}

static gboolean
parse_options (Request *self, Cli *cli, GError **error)
{
  const GOptionEntry entries[] = {
    { "part", 0, 0, G_OPTION_ARG_STRING, &self->part,
      N_ ("Only part 1, with runs of 1 to 3, or part 2, with 4 to 10"), "1|2" },
    { "min-run", 0, 0, G_OPTION_ARG_STRING, &self->min_run,
      N_ ("The fewest cells to move before turning or stopping"), "N" },
    { "max-run", 0, 0, G_OPTION_ARG_STRING, &self->max_run,
      N_ ("The most cells to move in a straight line"), "N" },
    { "from", 0, 0, G_OPTION_ARG_STRING, &self->from,
      N_ ("The start, counting from 0 (default: top left)"), "X,Y" },
    { "to", 0, 0, G_OPTION_ARG_STRING, &self->to, N_ ("The goal (default: bottom right)"), "X,Y" },
    { "trace", 0, 0, G_OPTION_ARG_NONE, &self->trace, N_ ("List every step of the route"), NULL },
    { "check", 0, 0, G_OPTION_ARG_FILENAME, &self->route_text,
      N_ ("Check a route, or the file that holds it"), N_ ("ROUTE") },
    { "explain", 0, 0, G_OPTION_ARG_STRING, &self->answer_text,
      N_ ("Find the mistakes that give this answer"), N_ ("ANSWER") },
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_parse (cli, entries, CLI_TAKES_FILE | CLI_TAKES_JSON | CLI_TAKES_IMAGE, error))
    return FALSE;
  if (self->route_text != NULL && self->answer_text != NULL)
    return solvent_fail (error, SOLVENT_ERROR_BAD_INPUT, _ ("Give --check or --explain, not both"));
  if (g_strcmp0 (self->route_text, "-") == 0 && cli->path == NULL)
    return solvent_fail (error, SOLVENT_ERROR_BAD_INPUT,
                         _ ("The map and the route cannot both come from standard input"));
  return parse_runs (self, error) &&
         cli_parse_int ("--explain", self->answer_text, 0, G_MAXINT64, &self->answer, error);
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
    return solvent_fail (error, SOLVENT_ERROR_BAD_INPUT,
                         _ ("%s takes a cell of the map, from 0,0 to %d,%d, not “%s”"), option,
                         map->width - 1, map->height - 1, text);
  *cell = (CruciblePoint){ (int) x, (int) y };
  return TRUE;
}

static void
add_trip (Request *self, CrucibleRuns runs)
{
  const CrucibleDocument *document = self->document;

  self->trips[self->count] = (CrucibleTrip){ document->start, document->goal, runs };
  self->names[self->count] = crucible_trip_describe (&self->trips[self->count], document->map);
  self->count++;
}

static gboolean
plan_trips (Request *self, GError **error)
{
  CrucibleDocument *document = self->document;

  if (!parse_cell ("--from", self->from, document->map, &document->start, error) ||
      !parse_cell ("--to", self->to, document->map, &document->goal, error))
    return FALSE;

  if (self->picks_runs)
    add_trip (self, self->runs);
  else if (self->route_text != NULL)
    add_trip (self, crucible_document_get_trip (document, self->runs).runs);
  else
    {
      for (int part = 1; part <= CRUCIBLE_PARTS; part++)
        add_trip (self, crucible_part_runs (part));
      if (document->has_runs && crucible_runs_part (document->runs) == 0)
        add_trip (self, document->runs);
    }
  return TRUE;
}

static gboolean
check_route (Request *self, Cli *cli, GError **error)
{
  const char *given = self->route_text;
  gboolean piped = g_str_equal (given, "-");
  g_autofree char *text = NULL;

  /* No route has a slash in it, or a name's ending, so those are reported as missing files. */
  if (piped || g_file_test (given, G_FILE_TEST_EXISTS) || strchr (given, '/') != NULL ||
      g_str_has_suffix (given, ".txt"))
    text = cli_read_text (&(Cli){ .path = piped ? NULL : given }, error);
  else
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (given, strlen (given));

      text = solvent_text_decode (bytes, error);
    }

  cli_begin_progress (cli);
  if (text != NULL)
    self->check = crucible_check (self->document->map, &self->trips[0], text, cli->budget, error);
  if (self->check == NULL)
    {
      g_prefix_error (error, "--check: ");
      return FALSE;
    }
  if (self->check->best != NULL)
    self->routes[0] = crucible_route_ref (self->check->best);
  return TRUE;
}

static gboolean
solve_trips (Request *self, Cli *cli, GError **error)
{
  CrucibleMap *map = self->document->map;

  cli_begin_progress (cli);
  for (int i = 0; i < self->count; i++)
    {
      if (!crucible_solve (map, &self->trips[i], cli->budget, &self->routes[i], error))
        return FALSE;
      if (self->answer_text == NULL)
        continue;
      self->explanations[i] =
          crucible_explain (map, &self->trips[i], self->answer, cli->budget, error);
      if (self->explanations[i] == NULL)
        return FALSE;
    }
  return TRUE;
}

static JsonArray *
steps_to_json (const CrucibleRoute *route)
{
  JsonArray *steps = json_array_sized_new (route->moves);

  for (guint i = 1; i <= route->moves; i++)
    {
      const CrucibleStep *step = &route->steps[i];
      JsonObject *object = json_object_new ();

      json_object_set_string_member (object, "move",
                                     (char[]){ CRUCIBLE_DIRECTION_LETTERS[step->direction], '\0' });
      json_object_set_int_member (object, "x", step->x);
      json_object_set_int_member (object, "y", step->y);
      json_object_set_int_member (object, "loss", step->loss);
      json_object_set_int_member (object, "total", step->total);
      json_object_set_int_member (object, "run", step->run);
      json_array_add_object_element (steps, object);
    }
  return steps;
}

static void
set_route_members (JsonObject *object, const CrucibleRoute *route, gboolean trace)
{
  g_autofree char *moves = route != NULL ? crucible_route_to_text (route) : NULL;

  if (route != NULL)
    json_object_set_int_member (object, "heat_loss", route->heat_loss);
  else
    json_object_set_null_member (object, "heat_loss");
  json_object_set_string_member (object, "moves", moves);
  if (trace)
    json_object_set_array_member (object, "steps", route != NULL ? steps_to_json (route) : NULL);
}

static JsonObject *
explanation_to_json (const CrucibleExplanation *explanation)
{
  JsonObject *object = json_object_new ();
  JsonArray *causes = json_array_new ();

  json_object_set_int_member (object, "answer", explanation->answer);
  json_object_set_string_member (object, "verdict", crucible_explanation_get_id (explanation));
  json_object_set_array_member (object, "causes", causes);
  for (guint i = 0; i < explanation->causes->len; i++)
    {
      const CrucibleCause *cause = explanation->causes->pdata[i];
      JsonObject *entry = json_object_new ();
      g_autofree char *moves = crucible_route_to_text (cause->route);

      json_object_set_string_member (entry, "mistake", cause->id);
      json_object_set_string_member (entry, "moves", moves);
      json_array_add_object_element (causes, entry);
    }
  return object;
}

static JsonObject *
check_to_json (const CrucibleCheck *check, gboolean trace)
{
  JsonObject *object = json_object_new ();

  json_object_set_boolean_member (object, "legal", crucible_check_is_legal (check));
  json_object_set_string_member (object, "verdict", crucible_check_get_id (check));
  if (check->step > 0)
    json_object_set_int_member (object, "step", check->step);
  else
    json_object_set_null_member (object, "step");
  set_route_members (object, check->route, trace);
  return object;
}

static void
print_json (const Request *self, Cli *cli)
{
  g_autoptr (JsonObject) reply = json_object_new ();
  JsonArray *routes = json_array_new ();

  json_object_set_array_member (reply, "routes", routes);
  for (int i = 0; i < self->count; i++)
    {
      JsonObject *entry = json_object_new ();

      json_object_set_int_member (entry, "min_run", self->trips[i].runs.min);
      json_object_set_int_member (entry, "max_run", self->trips[i].runs.max);
      json_object_set_array_member (entry, "start", crucible_point_to_json (self->trips[i].start));
      json_object_set_array_member (entry, "goal", crucible_point_to_json (self->trips[i].goal));
      set_route_members (entry, self->routes[i], self->trace);
      if (self->explanations[i] != NULL)
        json_object_set_object_member (entry, "explanation",
                                       explanation_to_json (self->explanations[i]));
      json_array_add_object_element (routes, entry);
    }

  if (self->check != NULL)
    {
      json_object_set_object_member (reply, "check", check_to_json (self->check, self->trace));
      for (guint i = 0; i < self->check->notes->len; i++)
        cli_message ("%s", (const char *) self->check->notes->pdata[i]);
    }
  cli_print_json (cli, reply);
}

/* printf() pads by bytes, which would misalign a translation. */
static void
print_cell (const char *text)
{
  g_print ("%*s%s", (int) MAX (11 - g_utf8_strlen (text, -1), 1), "", text);
}

static void
print_route (const CrucibleRoute *route, const char *indent, gboolean trace)
{
  g_autofree char *moves = crucible_route_to_text (route);

  if (route->moves > 0 && !trace)
    g_print ("%s%s\n", indent, moves);
  for (guint step = 0; trace && step <= route->moves; step++)
    {
      for (int column = 0; column < CRUCIBLE_COLUMNS; column++)
        {
          g_autofree char *text = step == 0 ? g_strdup (crucible_column_title (column))
                                            : crucible_route_tabulate (route, step, column);

          print_cell (text);
        }
      g_print ("\n");
    }
}

static char *
describe_answer (const Request *self, int index)
{
  return crucible_route_describe (self->routes[index], &self->trips[index], self->document->map);
}

static void
print_explanation (const Request *self, int index)
{
  const CrucibleExplanation *explanation = self->explanations[index];
  g_autofree char *verdict = crucible_explanation_describe (explanation);

  g_print ("%s: %s\n", self->names[index], verdict);
  for (guint i = 0; i < explanation->causes->len; i++)
    {
      const CrucibleCause *cause = explanation->causes->pdata[i];

      g_print ("  %s\n", cause->description);
      print_route (cause->route, "    ", self->trace);
    }
}

static void
print_text (const Request *self)
{
  if (self->check != NULL)
    {
      g_autofree char *verdict = crucible_check_describe (self->check);

      g_print ("%s: %s\n", self->names[0], verdict);
      if (self->trace)
        print_route (self->check->route, "", TRUE);
      return;
    }

  for (int i = 0; i < self->count; i++)
    {
      g_autofree char *answer = describe_answer (self, i);

      if (self->explanations[i] != NULL)
        {
          print_explanation (self, i);
          continue;
        }
      g_print ("%s\n", answer);
      if (self->routes[i] != NULL)
        print_route (self->routes[i], "  ", self->trace);
    }
}

static GBytes *
draw_image (const Request *self, DrawFormat format, GError **error)
{
  const CrucibleDocument *document = self->document;
  CrucibleScene scene = { document->map, document->start, document->goal };
  int shown = self->count == MOST_TRIPS ? CRUCIBLE_PARTS : 0; /* a saved map's own limits */
  g_autofree char *answer = NULL, *more = NULL, *title = NULL;

  for (int i = 0; i < self->count && more == NULL; i++)
    if (self->explanations[i] != NULL && self->explanations[i]->causes->len > 0)
      {
        const CrucibleCause *cause = self->explanations[i]->causes->pdata[0];

        crucible_scene_show_cause (&scene, self->explanations[i], cause);
        more = g_strdup_printf ("%s: %" G_GINT64_FORMAT, cause->description, self->answer);
        shown = i;
      }

  scene.route = self->routes[shown];
  if (self->check != NULL)
    {
      crucible_scene_show_check (&scene, self->check);
      more = g_strdup_printf ("%s: %u", scene.rival_label, scene.rival->heat_loss);
    }
  else if (more == NULL && self->count == CRUCIBLE_PARTS)
    {
      scene.route_label = self->names[0];
      scene.rival = self->routes[1];
      scene.rival_label = self->names[1];
      more = describe_answer (self, 1);
    }

  answer = describe_answer (self, shown);
  title = g_strjoin (" · ", answer, more, NULL);
  return crucible_draw_export (&scene, title, format, error);
}

CliStatus
cli_crucible (Cli *cli, GError **error)
{
  g_auto (Request) self = { 0 };

  if (!parse_options (&self, cli, error) ||
      (self.document = cli_open (cli, &crucible_kind, error)) == NULL ||
      !plan_trips (&self, error) ||
      !(self.route_text != NULL ? check_route (&self, cli, error)
                                : solve_trips (&self, cli, error)))
    return CLI_BAD_INPUT;
  cli_end_progress (cli);

  if (cli->image_path != NULL &&
      !cli_save_image (cli, draw_image (&self, cli->image_format, error), error))
    return CLI_BAD_INPUT;
  if (cli->json)
    print_json (&self, cli);
  else
    print_text (&self);

  for (int i = 0; i < self.count; i++)
    if (self.routes[i] == NULL)
      return CLI_NO_SOLUTION;
  return self.check == NULL || crucible_check_is_legal (self.check) ? CLI_ANSWERED
                                                                    : CLI_NO_SOLUTION;
}

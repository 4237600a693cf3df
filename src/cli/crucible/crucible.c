#include "cli/crucible/crucible.h"

#include "cli/common/graphics.h"
#include "cli/common/input.h"
#include "cli/common/output.h"
#include "cli/common/progress.h"
#include "cli/crucible/crucible-request.h"
#include "core/base/json.h"
#include "core/crucible/solver/solve.h"
#include "draw/crucible/export.h"
#include "draw/crucible/scene.h"

#include <glib/gi18n.h>

static gboolean
check_route (CliCrucibleRequest *request, Cli *cli, GError **error)
{
  g_autofree char *text = cli_input_read_argument (request->route_text, error);

  cli_progress_begin (cli);
  if (text != NULL)
    request->check = crucible_check (request->document->map, &request->trips[0], text,
                                     request->axes, cli->budget, error);
  if (request->check == NULL)
    {
      g_prefix_error (error, "--check: ");
      return FALSE;
    }
  if (request->check->best != NULL)
    request->routes[0] = crucible_route_ref (request->check->best);
  return TRUE;
}

static gboolean
solve_trips (CliCrucibleRequest *request, Cli *cli, GError **error)
{
  CrucibleMap *map = request->document->map;

  cli_progress_begin (cli);
  for (int i = 0; i < request->count; i++)
    if (!crucible_solve (map, &request->trips[i], cli->budget, &request->routes[i], error))
      return FALSE;
  if (request->explains)
    request->likeliest =
        crucible_explanation_find_all (map, request->trips, request->count, request->answer,
                                       request->explanations, cli->budget, error);
  return request->likeliest >= 0;
}

/* The index of the trip to speak of in @nth place. */
static int
in_order (const CliCrucibleRequest *request, int nth)
{
  return nth == 0 ? request->likeliest : nth - (nth <= request->likeliest);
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

  solvent_json_set_int_or_null (object, "heat_loss", route != NULL,
                                route != NULL ? route->heat_loss : 0);
  json_object_set_string_member (object, "moves", moves);
  if (trace)
    json_object_set_array_member (object, "steps", route != NULL ? steps_to_json (route) : NULL);
}

static JsonObject *
explanation_to_json (const SolventFinding *explanation, gint64 answer)
{
  static const char *const evidence[] = {
    [SOLVENT_CONFIDENCE_LEAD] = "near",
    [SOLVENT_CONFIDENCE_POSSIBLE] = "ties",
    [SOLVENT_CONFIDENCE_LIKELY] = "exact",
  };
  JsonObject *object = json_object_new ();
  JsonArray *causes = json_array_new ();

  json_object_set_int_member (object, "answer", answer);
  json_object_set_string_member (object, "verdict", explanation->id);
  json_object_set_array_member (object, "causes", causes);
  for (guint i = 0; i < explanation->causes->len; i++)
    {
      const SolventCause *cause = explanation->causes->pdata[i];
      JsonObject *entry = json_object_new ();
      g_autofree char *moves = crucible_route_to_text (cause->detail);

      json_object_set_string_member (entry, "mistake", cause->mistake->id);
      json_object_set_string_member (entry, "evidence", evidence[cause->confidence]);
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
  solvent_json_set_int_or_null (object, "step", check->step > 0, check->step);
  json_object_set_string_member (object, "axes",
                                 crucible_point_axes_get_id (check->route->style.axes));
  set_route_members (object, check->route, trace);
  return object;
}

static void
print_json (const CliCrucibleRequest *request, Cli *cli)
{
  g_autoptr (JsonObject) reply = json_object_new ();
  JsonArray *routes = json_array_new ();

  json_object_set_array_member (reply, "routes", routes);
  for (int i = 0; i < request->count; i++)
    {
      JsonObject *entry = json_object_new ();

      json_object_set_int_member (entry, "min_run", request->trips[i].runs.min);
      json_object_set_int_member (entry, "max_run", request->trips[i].runs.max);
      json_object_set_array_member (entry, "start",
                                    crucible_point_to_json (request->trips[i].start));
      json_object_set_array_member (entry, "goal", crucible_point_to_json (request->trips[i].goal));
      set_route_members (entry, request->routes[i], request->trace);
      if (request->explanations[i] != NULL)
        json_object_set_object_member (
            entry, "explanation", explanation_to_json (request->explanations[i], request->answer));
      json_array_add_object_element (routes, entry);
    }

  if (request->check != NULL)
    {
      json_object_set_object_member (reply, "check",
                                     check_to_json (request->check, request->trace));
      for (guint i = 0; i < request->check->notes->len; i++)
        cli_output_message ("%s", (const char *) request->check->notes->pdata[i]);
    }
  cli_output_json (cli, reply);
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
          g_autofree char *text = step == 0 ? g_strdup (crucible_route_column_title (column))
                                            : crucible_route_tabulate (route, step, column);

          print_cell (text);
        }
      g_print ("\n");
    }
}

static char *
describe_answer (const CliCrucibleRequest *request, int index)
{
  return crucible_route_describe (request->routes[index], &request->trips[index],
                                  request->document->map);
}

static void
print_explanation (const CliCrucibleRequest *request, int index)
{
  const SolventFinding *explanation = request->explanations[index];

  g_print ("%s\n", explanation->text);
  for (guint i = 0; i < explanation->causes->len; i++)
    {
      const SolventCause *cause = explanation->causes->pdata[i];

      g_print ("  %s\n", cause->description);
      if (cause->evidence != NULL)
        g_print ("    %s\n", cause->evidence);
      print_route (cause->detail, "    ", request->trace);
    }
}

static gboolean
is_rejected (const CliCrucibleRequest *request)
{
  for (int i = 0; i < request->count; i++)
    if (request->explanations[i] == NULL ||
        request->explanations[i]->verdict == SOLVENT_VERDICT_RIGHT)
      return FALSE;
  return TRUE;
}

static void
print_text (const CliCrucibleRequest *request)
{
  if (request->check != NULL)
    {
      g_autofree char *verdict = crucible_check_describe (request->check);

      g_print ("%s: %s\n", request->names[0], verdict);
      if (request->check->other_axes != CRUCIBLE_POINT_ANY_AXES)
        g_print (_ ("To check that route, add --axes %s\n"),
                 crucible_point_axes_get_id (request->check->other_axes));
      if (request->trace)
        print_route (request->check->route, "", TRUE);
      return;
    }

  for (int i = 0; i < request->count; i++)
    {
      g_autofree char *answer = describe_answer (request, i);

      if (request->explanations[i] != NULL)
        {
          print_explanation (request, in_order (request, i));
          continue;
        }
      g_print ("%s\n", answer);
      if (request->routes[i] != NULL)
        print_route (request->routes[i], "  ", request->trace);
    }
  if (is_rejected (request))
    g_print ("\n%s\n  solvent-cli test crucible %s\n",
             _ ("One number proves little. To find the bug, test your solver on small maps:"),
             _ ("--input-file PATH -- COMMAND"));
}

static GBytes *
draw (const CliCrucibleRequest *request, DrawFormat format, GError **error)
{
  const CrucibleDocument *document = request->document;
  DrawCrucibleScene scene = { document->map, document->start, document->goal };
  int shown =
      request->count == CLI_CRUCIBLE_MOST_TRIPS ? CRUCIBLE_PARTS : 0; /* a saved map's own limits */
  g_autofree char *answer = NULL, *more = NULL, *title = NULL;

  for (int nth = 0, i = request->likeliest; nth < request->count && more == NULL;
       i = in_order (request, ++nth))
    if (request->explanations[i] != NULL && request->explanations[i]->causes->len > 0)
      {
        const SolventCause *cause = request->explanations[i]->causes->pdata[0];

        CLI_GRAPHICS (draw_crucible_scene_show_cause) (&scene, request->explanations[i], cause);
        more = g_strdup_printf ("%s: %" G_GINT64_FORMAT, cause->description, request->answer);
        shown = i;
      }

  scene.route = request->routes[shown];
  if (request->check != NULL)
    {
      CLI_GRAPHICS (draw_crucible_scene_show_check) (&scene, request->check);
      more = g_strdup_printf ("%s: %u", scene.rival_label, scene.rival->heat_loss);
    }
  else if (more == NULL && request->count == CRUCIBLE_PARTS)
    {
      scene.route_label = request->names[0];
      scene.rival = request->routes[1];
      scene.rival_label = request->names[1];
      more = describe_answer (request, 1);
    }

  answer = describe_answer (request, shown);
  title = g_strjoin (" · ", answer, more, NULL);
  return cli_graphics_export (CLI_GRAPHICS (draw_crucible_export) (&scene, title), format, error);
}

CliStatus
cli_crucible (Cli *cli, GError **error)
{
  g_auto (CliCrucibleRequest) request = { 0 };

  if (!cli_crucible_request_read (&request, cli, error) ||
      !(request.route_text != NULL ? check_route (&request, cli, error)
                                   : solve_trips (&request, cli, error)))
    return CLI_BAD_INPUT;
  cli_progress_end (cli);

  if (cli->image_path != NULL &&
      !cli_output_image (cli, draw (&request, cli->image_format, error), error))
    return CLI_BAD_INPUT;
  if (cli->json)
    print_json (&request, cli);
  else
    print_text (&request);

  for (int i = 0; i < request.count; i++)
    if (request.routes[i] == NULL)
      return CLI_NO_SOLUTION;
  return request.check == NULL || crucible_check_is_legal (request.check) ? CLI_ANSWERED
                                                                          : CLI_NO_SOLUTION;
}

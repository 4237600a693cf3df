#include "cli/crucible/crucible-json.h"

#include "cli/common/output.h"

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
  if (check->step > 0)
    json_object_set_int_member (object, "step", check->step);
  else
    json_object_set_null_member (object, "step");
  json_object_set_string_member (object, "axes",
                                 crucible_point_axes_get_id (check->route->style.axes));
  set_route_members (object, check->route, trace);
  return object;
}

void
cli_crucible_json_print (const CliCrucibleRequest *request, Cli *cli)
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

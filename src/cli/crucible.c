/* solvent-cli crucible: the options, and the trips that they ask for. */
#include "cli.h"

#include "base/error.h"
#include "base/limits.h"
#include "crucible/document.h"
#include "crucible/solve.h"

#include <glib/gi18n.h>

CliStatus
cli_crucible (Cli *cli, GError **error)
{
  g_autoptr (CrucibleDocument) document = NULL;
  g_autoptr (JsonObject) reply = json_object_new ();
  JsonArray *routes = json_array_new ();
  CliStatus status = CLI_ANSWERED;

  json_object_set_array_member (reply, "routes", routes);
  if (!cli_parse (cli, NULL, CLI_TAKES_FILE | CLI_TAKES_JSON, error) ||
      (document = cli_open (cli, &crucible_kind, error)) == NULL)
    return CLI_BAD_INPUT;

  for (int part = 1; part <= CRUCIBLE_PARTS; part++)
    {
      CrucibleTrip trip = { document->start, document->goal, crucible_part_runs (part) };
      g_autofree char *name = crucible_trip_describe (&trip, document->map);
      g_autoptr (CrucibleRoute) route = NULL;
      g_autofree char *moves = NULL;
      JsonObject *entry;

      if (!crucible_solve (document->map, &trip, cli->budget, &route, error))
        return CLI_OUT_OF_BUDGET;
      entry = json_object_new ();
      json_array_add_object_element (routes, entry);
      json_object_set_int_member (entry, "min_run", trip.runs.min);
      json_object_set_int_member (entry, "max_run", trip.runs.max);
      if (route == NULL)
        {
          status = CLI_NO_SOLUTION;
          json_object_set_null_member (entry, "heat_loss");
          json_object_set_null_member (entry, "moves");
          if (!cli->json)
            g_print (_ ("%s: no route\n"), name);
          continue;
        }
      moves = crucible_route_to_text (route);
      json_object_set_int_member (entry, "heat_loss", route->heat_loss);
      json_object_set_string_member (entry, "moves", moves);
      if (!cli->json)
        g_print ("%s: %u\n", name, route->heat_loss);
    }
  if (cli->json)
    cli_print_json (cli, reply);
  return status;
}

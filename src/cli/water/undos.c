#include "cli/water/undos.h"

#include "cli/common/output.h"
#include "core/water/document/play.h"
#include "core/water/planner/ways.h"
#include "core/water/wording/chance-wording.h"

#include <glib/gi18n.h>

static void
add_way (JsonArray *list, WaterWay way, guint count, double chance)
{
  static const char *const names[WATER_N_WAYS] = { "take-back", "add-bottles", "restart" };
  JsonObject *entry = json_object_new ();

  json_object_set_string_member (entry, "way", names[way]);
  if (way != WATER_WAY_RESTART)
    json_object_set_int_member (entry, "count", count);
  json_object_set_string_member (entry, "chance", water_chance_wording_code (chance));
  json_array_add_object_element (list, entry);
}

static void
print_way (WaterWay way, guint count, double chance)
{
  const char *words = water_chance_wording_say (chance);

  if (way == WATER_WAY_TAKE_BACK)
    cli_output_message (ngettext ("With more undos, take back %u move. %s",
                                  "With more undos, take back %u moves. %s", count),
                        count, words);
  else if (way == WATER_WAY_ADD_BOTTLES)
    cli_output_message (ngettext ("Add %u bottle. %s", "Add %u bottles. %s", count), count, words);
  else
    cli_output_message (_ ("Restart. %s"), words);
}

static void
report_ways (Cli *cli, const WaterGame *game, const WaterPlan *plan, JsonObject *json)
{
  WaterLevel position = water_undos_get_position (game, 0);
  WaterExtraBottles extra = { WATER_STATUS_LIMIT, .count = 1 };
  WaterWays ways;

  if (water_level_count (&position, WATER_HIDDEN) == 0)
    water_rescue_count_bottles (&position, &extra, cli->budget, NULL);
  ways = water_ways_find (game, plan, &extra, game, cli->budget);

  if (json != NULL)
    json_object_set_array_member (json, "ways_on", json_array_new ());
  else
    cli_output_message (_ ("The ways on:"));
  for (WaterWay way = 0; way < WATER_N_WAYS; way++)
    {
      guint count = way == WATER_WAY_TAKE_BACK ? ways.take_back : extra.count;

      if (ways.chances[way] == WATER_CHANCE_UNKNOWN)
        continue;
      if (json != NULL)
        add_way (json_object_get_array_member (json, "ways_on"), way, count, ways.chances[way]);
      else
        print_way (way, count, ways.chances[way]);
    }
}

void
cli_undos_report (
    Cli *cli, const WaterDocument *document, guint n_undos, const WaterPlan *plan, JsonObject *json)
{
  WaterGame game = water_play_get_game (document, n_undos);
  const WaterSolution *solution = plan->solution;
  double chance = WATER_CHANCE_UNKNOWN;

  if (plan->restart)
    {
      report_ways (cli, &game, plan, json);
      return;
    }
  if (solution->status == WATER_STATUS_REVEAL && solution->n_moves > 0)
    chance = water_ways_weigh (&game, plan->take_back, cli->budget);

  if (json != NULL)
    json_object_set_int_member (json, "take_back", plan->take_back);
  if (json != NULL && chance != WATER_CHANCE_UNKNOWN)
    json_object_set_string_member (json, "chance", water_chance_wording_code (chance));
  else if (chance != WATER_CHANCE_UNKNOWN)
    cli_output_message ("%s", water_chance_wording_say (chance));
}

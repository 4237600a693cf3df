#include "core/crucible/diagnosis/test-maps.h"

#include "core/crucible/text/map-text.h"

#include <stdlib.h>

#define BAND 5 /* cells to each side of the diagonal */

/* Each was found by changing one cell at a time, for as long as that told more of the mistakes
 * apart that the maps before it cannot. tests/diagnosis/test-suites.c checks that they still do. */
static const char *const telling_maps[] = {
  "81381223\n31831119\n47199116\n94169351\n12969299\n91991117\n71918999\n89611119\n",
  "89939173\n16999291\n17939391\n57494211\n11711282\n31185111\n86169326\n86499921\n",
  "91595191\n69194115\n97115919\n94458994\n97979319\n25911957\n92175582\n13791115\n",
  "699588141111\n221191193919\n399217897599\n911264493761\n139179899991\n",
  "18367215117\n95991611131\n26171459315\n75915965931\n61914991119\n",
  "18116\n72918\n91392\n96891\n43171\n19994\n14151\n15459\n19919\n96324\n11359\n71619\n",
  "19249\n46119\n39999\n69929\n24541\n11191\n79199\n76215\n14912\n69497\n65111\n",
};

/* Corridors of 1s through a square of 9s. Each is the best way by far, and either just keeps a rule
 * or just breaks it, in one direction. Mirrored, it does the same for the other axis. */
static const char *const corridors[] = {
  "R1 D3 R1 L1 D3 R3 D1 R3", /* part 1: reversing, each way */
  "R1 D3 L1 R1 D3 R3 D1 R3",
  "R7 L4 D7 R4", /* part 2: the same */
  "R5 D4 L4 R7 D4",
  "R4 D2 R1 D2 R2 D3", /* part 1: a run too long, each way, and the longest */
  "R3 D1 R3 D2 L4 D3 R3 D1 R2",
  "R3 D1 R2 D2 L3 D3 R3 D1 R2",
  "R3 D7 R4", /* part 2: a run too short, at a turn and at the goal, and the shortest */
  "R4 D7 R3",
  "R7 D4 L3 D4 R4",
  "R8 D4 L4 D4 R4",
  "D4 R11 D7", /* part 2: a run too long, and the longest */
  "R7 D4 R4 D4 L11 D4 R10 D4 R6",
  "R10 D4 R4 D10",
  "R10 D5 L10 D5 R10",
};

static void
fill (CrucibleMap *map, guint8 loss)
{
  for (int y = 0; y < map->height; y++)
    memset (map->rows[y], loss, map->width);
}

/* Sets a run of cells to 1, as far as the map goes, and returns where it ends. */
static CruciblePoint
dig (CrucibleMap *map, CruciblePoint from, CrucibleDirection direction, int length)
{
  for (length = MIN (length, crucible_map_room (map, from, direction)); length > 0; length--)
    {
      from = crucible_point_move (from, direction, 1);
      map->rows[from.y][from.x] = 1;
    }
  return from;
}

static CrucibleMap *
make_corridor (const char *moves, gboolean mirrored)
{
  g_auto (GStrv) runs = g_strsplit (moves, " ", -1);
  CruciblePoint at = { 0, 0 };
  CrucibleMap *map;
  int side = 1;

  for (char **run = runs; *run != NULL; run++)
    side += **run == 'D' ? (int) g_ascii_strtoll (*run + 1, NULL, 10) : 0;
  map = crucible_map_new (side, side);
  fill (map, CRUCIBLE_MAX_LOSS);
  for (char **run = runs; *run != NULL; run++)
    at = dig (map, at, strcspn (CRUCIBLE_DIRECTION_LETTERS, (char[]){ **run, '\0' }) ^ mirrored,
              (int) g_ascii_strtoll (*run + 1, NULL, 10));
  return map;
}

static CrucibleMap *
make_noise (int width, int height, const char *palette, SolventRandom *random)
{
  CrucibleMap *map = crucible_map_new (width, height);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      map->rows[y][x] = palette[solvent_random_below (random, strlen (palette))] - '0';
  return map;
}

/* Sharp contrasts reward detours, and so bring out more mistakes than even noise does. */
CrucibleMap *
crucible_test_maps_make_random (int width, int height, SolventRandom *random)
{
  static const char *const palettes[] = { "123456789", "1112999", "11123789", "1119" };

  return make_noise (width, height,
                     palettes[solvent_random_below (random, G_N_ELEMENTS (palettes))], random);
}

/* A cheap way that goes out, back and out again between dear cells. */
static CrucibleMap *
make_switchback (int width, int height, SolventRandom *random)
{
  CrucibleMap *map = make_noise (width, height, "5789999", random);
  CrucibleDirection out = solvent_random_below (random, 2), across = !out;
  CruciblePoint at = { 0, 0 };
  int length = crucible_map_room (map, at, out), half = crucible_map_room (map, at, across) / 2;

  at = dig (map, at, out, length - (int) solvent_random_below (random, 3));
  at = dig (map, at, across, (int) solvent_random_below (random, half + 2));
  at = dig (map, at, crucible_direction_reverse (out), 1 + (int) solvent_random_below (random, 5));
  at = dig (map, at, across, G_MAXINT);
  dig (map, at, out, G_MAXINT);
  return map;
}

/* The maps with a purpose come early, in case there is no time for all, and random ones between
 * them. */
CrucibleMap *
crucible_test_maps_make (guint index, gboolean square, SolventRandom *random)
{
  static const int sizes[][2] = { { 8, 8 },  { 7, 7 }, { 12, 5 }, { 8, 8 },
                                  { 5, 12 }, { 9, 7 }, { 6, 10 } };
  guint later = index - G_N_ELEMENTS (telling_maps), nth = later / 2;
  int width = sizes[nth % G_N_ELEMENTS (sizes)][0], height = sizes[nth % G_N_ELEMENTS (sizes)][1];

  G_STATIC_ASSERT (CRUCIBLE_TEST_MAPS ==
                   G_N_ELEMENTS (telling_maps) + 4 * G_N_ELEMENTS (corridors));
  if (index < G_N_ELEMENTS (telling_maps))
    {
      g_autoptr (CrucibleMap) map = crucible_map_text_read (telling_maps[index], NULL);

      return !square || map->width == map->height ? g_steal_pointer (&map) : NULL;
    }
  if (index < CRUCIBLE_TEST_MAPS && later % 2 == 1)
    return make_corridor (corridors[nth / 2], nth % 2 == 1);
  if (square)
    width = height = MAX (width, height);
  return (nth % 3 == 2 ? make_switchback : crucible_test_maps_make_random) (width, height, random);
}

CrucibleMap *
crucible_test_maps_frame (const CrucibleMap *core, CruciblePoint size, gboolean at_goal)
{
  CrucibleMap *map = crucible_map_new (size.x, size.y);
  CruciblePoint corner = { at_goal ? size.x - core->width : 0,
                           at_goal ? size.y - core->height : 0 };

  for (int y = 0; y < size.y; y++)
    for (int x = 0; x < size.x; x++)
      map->rows[y][x] =
          abs (x * size.y - y * size.x) <= BAND * MAX (size.x, size.y) ? 1 : CRUCIBLE_MAX_LOSS;
  for (int y = 0; y < core->height; y++)
    memcpy (map->rows[corner.y + y] + corner.x, core->rows[y], core->width);
  return map;
}

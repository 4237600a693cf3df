/* Least losses by vector sweeps.
 *
 * Relaxing whole rows, down the map and up again until nothing changes, does far more arithmetic
 * than Dijkstra's algorithm, but sixteen cells at a time and with no queue. It needs a sweep each
 * time a best route turns back vertically, and larger maps have more such turns. So the map is cut
 * into sheets, which overlap by the longest run so that every run lies within one. The sheet with
 * the cheapest untried cost is settled next, as Dijkstra's algorithm would a cell. Each is then
 * visited only a few times, and needs only 16 bits however large the map's costs grow. */
#include "core/crucible/solver/sweep.h"

#include "core/crucible/solver/sheet-avx2.h"
#include "core/crucible/solver/sheet-portable.h"

/* The bucket-queue search takes about as long as this many sweeps of the whole map. */
#define SWEEPS_BEFORE_GIVING_UP 160
/* Copying a sheet in and out takes about as long as this many. */
#define SWEEPS_PER_VISIT 3

typedef struct
{
  int columns;
  int rows;
  int pitch;        /* from one sheet's origin to the next */
  guint32 *untried; /* for each sheet, the least cost whose runs in it are untried */
} Sheets;

CrucibleSheetFunc *
crucible_sweep_best_kernel (void)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2"))
    return crucible_sheet_avx2_settle;
#endif
  return crucible_sheet_portable_settle;
}

static int
sheets_to_cover (int side, int pitch)
{
  return 1 + (MAX (side - CRUCIBLE_SHEET_SIDE, 0) + pitch - 1) / pitch;
}

static CruciblePoint
sheet_origin (const Sheets *sheets, int index)
{
  return (CruciblePoint){ index % sheets->columns * sheets->pitch,
                          index / sheets->columns * sheets->pitch };
}

static gboolean
is_within_reach (int position, int origin, int reach)
{
  return position + reach >= origin && position - reach < origin + CRUCIBLE_SHEET_SIDE;
}

static void
mark_first_runs (Sheets *sheets, const CrucibleTrip *trip)
{
  for (int i = 0; i < sheets->columns * sheets->rows; i++)
    {
      CruciblePoint origin = sheet_origin (sheets, i);
      gboolean near = is_within_reach (trip->start.x, origin.x, trip->runs.max) &&
                      is_within_reach (trip->start.y, origin.y, trip->runs.max);

      sheets->untried[i] = near ? 0 : CRUCIBLE_UNREACHED;
    }
}

static void
tell_neighbours (Sheets *sheets, int index, const CrucibleSheet *sheet)
{
  CruciblePoint place = { index % sheets->columns, index / sheets->columns };

  for (int direction = 0; direction < CRUCIBLE_DIRECTIONS; direction++)
    {
      CruciblePoint next = crucible_point_move (place, direction, 1);

      if (next.x >= 0 && next.x < sheets->columns && next.y >= 0 && next.y < sheets->rows)
        {
          guint32 *untried = &sheets->untried[next.y * sheets->columns + next.x];

          *untried = MIN (*untried, sheet->spilled[direction]);
        }
    }
}

static int
cheapest_sheet (const Sheets *sheets)
{
  int cheapest = 0;

  for (int i = 1; i < sheets->columns * sheets->rows; i++)
    if (sheets->untried[i] < sheets->untried[cheapest])
      cheapest = i;
  return cheapest;
}

static gboolean
settle_sheets (Sheets *sheets,
               CrucibleSheet *sheet,
               gboolean everywhere,
               CrucibleSheetFunc *kernel,
               GError **error)
{
  const CrucibleCosts *costs = sheet->costs;
  int count = sheets->columns * sheets->rows, visited = 0;
  int height = MIN (costs->map->height, CRUCIBLE_SHEET_SIDE);
  g_autofree guint8 *seen = g_malloc0 (count);

  mark_first_runs (sheets, &costs->trip);
  sheet->rows_left = (gint64) SWEEPS_BEFORE_GIVING_UP * count * height;
  while (solvent_budget_check (costs->budget, error))
    {
      int index = cheapest_sheet (sheets);

      sheet->base = sheets->untried[index];
      if (sheet->base >=
          (everywhere ? CRUCIBLE_UNREACHED : crucible_costs_at (costs, costs->trip.goal)))
        return TRUE;

      sheet->origin = sheet_origin (sheets, index);
      sheet->rows_left -= SWEEPS_PER_VISIT * height;
      if (sheet->rows_left <= 0 || !kernel (sheet))
        return FALSE;
      sheets->untried[index] = CRUCIBLE_UNREACHED;
      tell_neighbours (sheets, index, sheet);

      visited += !seen[index];
      seen[index] = TRUE;
      solvent_budget_report (costs->budget, (double) visited / count,
                             (guint64) visited * height * sheets->pitch);
    }
  return FALSE;
}

CrucibleCosts *
crucible_sweep (CrucibleMap *map,
                const CrucibleTrip *trip,
                gboolean everywhere,
                CrucibleSheetFunc *kernel,
                SolventBudget *budget,
                GError **error)
{
  g_autoptr (CrucibleCosts) costs = NULL;
  Sheets sheets = { .pitch = CRUCIBLE_SHEET_SIDE - trip->runs.max };
  CrucibleSheet sheet = { 0 };
  gboolean settled;

  if (trip->runs.max > CRUCIBLE_SHEET_MAX_RUN || trip->lapse == CRUCIBLE_LAPSE_REVERSES ||
      trip->lapse == CRUCIBLE_LAPSE_RIGHT_AND_DOWN)
    return NULL;

  sheets.columns = sheets_to_cover (map->width, sheets.pitch);
  sheets.rows = sheets_to_cover (map->height, sheets.pitch);
  sheet.costs = costs = crucible_costs_new (
      map, trip, (sheets.columns - 1) * sheets.pitch + CRUCIBLE_SHEET_SIDE,
      CRUCIBLE_SHEET_SCRATCH_BYTES + CRUCIBLE_SHEET_SCRATCH_ALIGNMENT, budget, error);
  if (costs == NULL)
    return NULL;

  sheets.untried = g_new0 (guint32, sheets.columns * sheets.rows);
  sheet.scratch =
      (char *) costs->scratch + -(guintptr) costs->scratch % CRUCIBLE_SHEET_SCRATCH_ALIGNMENT;
  settled = settle_sheets (&sheets, &sheet, everywhere, kernel, error);
  g_free (sheets.untried);

  return settled ? g_steal_pointer (&costs) : NULL;
}

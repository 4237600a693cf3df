#include "core/water/screenshot/search.h"

#include "core/water/screenshot/float.h"

/* The sizes, in pixels, at which the locator sees a picture. */
#define FIRST_AREA 200000 /* and a quarter of that; a phone's bottles suit one of the two */
#define CLOSE_AREA 260000 /* at most, for the part that holds the board */
#define LARGE_AREA 800000 /* for a small board on a desktop */
#define MAX_SCALE 2.5f

#define FOUND 0.3f        /* the least score worth inspecting */
#define FAINT 0.08f       /* or, where the user has pointed one out, this */
#define PLAIN 0.7f        /* what a vessel is expected to score at least */
#define CLEAR_FAMILY 1.0f /* a strength of three or four plain vessels */
#define SURROUNDINGS 2.0f /* heights around a board in which more of it may stand */

/* Heights, in widths. The locator has seen few slender vessels, so it is shown them widened. */
#define SLENDER 7.0f
#define STOUT 3.0f
#define TOWERING 1.3f /* times the part of it that was found */
#define SQUEEZE 3.0f  /* of the height, in the first look for them */

static const ShotSpot *
get_spot (const GArray *spots, guint i)
{
  return &g_array_index (spots, ShotSpot, i);
}

static gboolean
is_alike (ShotBox a, ShotBox b, float in_width, float in_height)
{
  return shot_float_mismatch (a.width, b.width) < in_width &&
         shot_float_mismatch (a.height, b.height) < in_height;
}

/* How many spots are of the size of @box, each counting by its score. */
static float
measure_strength (const GArray *spots, ShotBox box)
{
  float sum = 0;

  for (guint i = 0; i < spots->len; i++)
    if (is_alike (get_spot (spots, i)->box, box, 0.25f, 0.15f))
      sum += shot_float_square (get_spot (spots, i)->score);
  return sum;
}

/* The box of the commonest size, with its strength for a score. */
static ShotSpot
find_model (const GArray *spots)
{
  ShotSpot best = { 0 };

  for (guint i = 0; i < spots->len; i++)
    {
      ShotBox box = get_spot (spots, i)->box;
      float strength = measure_strength (spots, box);

      if (strength > best.score)
        best = (ShotSpot){ box, strength };
    }
  return best;
}

/* A vessel of another height belongs if it stands in line with one of the usual height. */
static gboolean
belongs (const GArray *spots, ShotBox box, ShotBox model)
{
  if (is_alike (box, model, 0.45f, 0.4f))
    return TRUE;
  for (guint i = 0; i < spots->len && is_alike (box, model, 0.3f, 1.4f); i++)
    {
      ShotBox other = get_spot (spots, i)->box;

      if (is_alike (other, model, 0.3f, 0.4f) &&
          fabsf (box.y - other.y) < fabsf (box.height - other.height) / 2 + 0.15f * model.height)
        return TRUE;
    }
  return FALSE;
}

static GArray *
gather_family (const GArray *spots, ShotBox model)
{
  GArray *family = g_array_new (FALSE, FALSE, sizeof (ShotSpot));

  for (guint i = 0; i < spots->len; i++)
    if (belongs (spots, get_spot (spots, i)->box, model))
      g_array_append_vals (family, get_spot (spots, i), 1);
  return family;
}

static ShotBox
get_whole (const SolventPixels *pixels)
{
  return (ShotBox){ pixels->width / 2.0f, pixels->height / 2.0f, pixels->width, pixels->height };
}

/* The scale that gives @region that @area. A strip counts as no thinner than the locator's input.
 */
static float
fit (ShotBox region, float area)
{
  return shot_float_min (shot_float_min (sqrtf (area / (region.width * region.height)), MAX_SCALE),
                         area / 64 / MAX (region.width, region.height));
}

gboolean
shot_search_may_go_on (SolventBudget *budget)
{
  return budget == NULL || solvent_budget_check (budget, NULL);
}

static float
get_widening (ShotBox model)
{
  return model.height > SLENDER * model.width ? model.height / model.width / STOUT : 1;
}

/* The scale for vessels like @model, at which @region, widened, has no more than that @area. */
static float
suit (ShotBox model, ShotBox region, float area)
{
  region.width *= get_widening (model);
  return shot_float_min (SHOT_LOCATOR_BEST_HEIGHT / model.height, fit (region, area));
}

static GArray *
look (
    const SolventPixels *pixels, ShotBox region, float scale, float widening, SolventBudget *budget)
{
  if (!shot_search_may_go_on (budget))
    return g_array_new (FALSE, FALSE, sizeof (ShotSpot));
  return shot_locator_find (pixels, region, scale, widening, FOUND);
}

/* Looks again, around the @spots that are like @model, at the scale that suits them. */
static GArray *
look_closely (const SolventPixels *pixels,
              const GArray *spots,
              ShotBox model,
              SolventBudget *budget)
{
  g_autoptr (GArray) family = gather_family (spots, model);
  float left = model.x, right = model.x, top = model.y, bottom = model.y;
  float margin = SURROUNDINGS * model.height;
  ShotBox region;

  for (guint i = 0; i < family->len; i++)
    {
      left = shot_float_min (left, get_spot (family, i)->box.x);
      right = shot_float_max (right, get_spot (family, i)->box.x);
      top = shot_float_min (top, get_spot (family, i)->box.y);
      bottom = shot_float_max (bottom, get_spot (family, i)->box.y);
    }
  left = CLAMP (left - margin, 0, pixels->width - 1);
  top = CLAMP (top - margin, 0, pixels->height - 1);
  right = CLAMP (right + margin, left + 1, pixels->width);
  bottom = CLAMP (bottom + margin, top + 1, pixels->height);
  region = (ShotBox){ (left + right) / 2, (top + bottom) / 2, right - left, bottom - top };
  return look (pixels, region, suit (model, region, family->len > 24 ? LARGE_AREA : CLOSE_AREA),
               get_widening (model), budget);
}

/* A vessel that towers over the rest is cut short at the scale that suits them. It shows whole, and
 * more plainly, among the @squeezed spots. */
static void
complete_towers (GArray *spots, const GArray *squeezed)
{
  for (guint i = 0; i < spots->len; i++)
    for (guint j = 0; j < squeezed->len; j++)
      {
        ShotSpot *spot = &g_array_index (spots, ShotSpot, i);
        ShotBox part = spot->box, whole = get_spot (squeezed, j)->box;

        if (get_spot (squeezed, j)->score > spot->score && get_widening (whole) > 1 &&
            whole.height > TOWERING * part.height && fabsf (whole.x - part.x) < part.width / 3 &&
            fabsf (whole.y + whole.height / 2 - part.y - part.height / 2) < part.width)
          *spot = *get_spot (squeezed, j);
      }
}

/* A dialog may show a thumbnail of a level. The real one is then dimmed behind it, and larger.
 * Returns that board, or NULL. */
static ShotBoard *
find_dimmed (const SolventPixels *pixels, const GArray *spots, ShotBox thumbnail)
{
  g_autoptr (GArray) larger = g_array_new (FALSE, FALSE, sizeof (ShotSpot));
  g_autofree ShotBoard *board = NULL;

  for (guint i = 0; i < spots->len; i++)
    if (get_spot (spots, i)->box.width > 1.6f * thumbnail.width)
      g_array_append_vals (larger, get_spot (spots, i), 1);
  if (larger->len < 3)
    return NULL;
  board = shot_board_new (pixels, larger, PLAIN);
  return shot_board_is_dimmed (board) ? g_steal_pointer (&board) : NULL;
}

ShotBoard *
shot_search_find_board (const SolventPixels *pixels, SolventBudget *budget)
{
  ShotBox whole = get_whole (pixels);
  float scale = fit (whole, FIRST_AREA);
  g_autoptr (GArray) near = look (pixels, whole, scale, 1, budget);
  g_autoptr (GArray) far = look (pixels, whole, scale / 2, 1, budget);
  g_autoptr (GArray) squeezed = look (pixels, whole, scale / SQUEEZE, SQUEEZE, budget);
  g_autoptr (GArray) nearest = NULL, close = NULL, family = NULL;
  const GArray *best = find_model (near).score >= find_model (far).score ? near : far;
  ShotBoard *dimmed;
  ShotSpot model = find_model (squeezed);

  if (get_widening (model.box) > 1 && model.score > find_model (best).score)
    best = squeezed;
  if (find_model (best).score < CLEAR_FAMILY && scale < 0.7f)
    {
      nearest = look (pixels, whole, shot_float_min (fit (whole, LARGE_AREA), 1), 1, budget);
      best = find_model (nearest).score > find_model (best).score ? nearest : best;
    }
  if ((model = find_model (best)).score == 0)
    return g_new0 (ShotBoard, 1);
  if ((dimmed = find_dimmed (pixels, near, model.box)) != NULL)
    return dimmed;
  close = look_closely (pixels, best, model.box, budget);
  /* A slender vessel is at first seen only in part. */
  model = find_model (close);
  if (get_widening (model.box) > 1)
    {
      g_autoptr (GArray) before = close;

      close = look_closely (pixels, before, model.box, budget);
    }
  complete_towers (close, squeezed);
  family = gather_family (close, find_model (close).box);
  return shot_board_new (pixels, family, PLAIN);
}

ShotBoard *
shot_search_find_alike (const SolventPixels *pixels, ShotBox model)
{
  ShotBox whole = get_whole (pixels);
  float scale = suit (model, whole, LARGE_AREA);
  g_autoptr (GArray) spots = shot_locator_find (pixels, whole, scale, get_widening (model), FAINT);
  g_autoptr (GArray) family = NULL;
  ShotSpot pointed = { model, FOUND };
  guint i = 0;

  /* A box that was dragged by hand is loose, so the locator's is better. */
  while (i < spots->len && (fabsf (get_spot (spots, i)->box.x - model.x) > model.width / 2 ||
                            fabsf (get_spot (spots, i)->box.y - model.y) > model.height / 3 ||
                            !is_alike (get_spot (spots, i)->box, model, 0.7f, 0.4f)))
    i++;
  if (i == spots->len)
    g_array_append_val (spots, pointed);
  family = gather_family (spots, get_spot (spots, i)->box);
  return shot_board_new (pixels, family, get_spot (spots, i)->score);
}

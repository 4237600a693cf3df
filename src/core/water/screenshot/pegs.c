/* Full stacks have one silhouette, which recurs. The other pegs are as high, or stand in a row with
 * them, and narrow to a rod. */
#include "core/water/screenshot/pegs.h"

#include "core/water/screenshot/board.h"
#include "core/water/screenshot/weights.h"

#define N_AXIS_SAMPLES 15

typedef struct
{
  const ShotMask *mask;
  ShotSilhouette *all; /* with room for a board's worth more */
  int count;
  const ShotSilhouette *model;
  float rod; /* its thickness */
} Scene;

static gboolean
is_within (float a, float b, float ratio)
{
  return a <= ratio * b && b <= ratio * a;
}

static gboolean
are_alike (const ShotSilhouette *p, const ShotSilhouette *q)
{
  return is_within (p->width, q->width, PEG_ALIKE) && is_within (p->height, q->height, PEG_ALIKE);
}

/* The silhouette whose like cover most of the picture, leaving out any like @taken; or NULL. */
static const ShotSilhouette *
elect (const Scene *scene, const ShotSilhouette *taken)
{
  const ShotSilhouette *winner = NULL;
  float most = 0;

  for (const ShotSilhouette *p = scene->all; p < scene->all + scene->count; p++)
    {
      float votes = 0;

      if (p->width < PEG_MIN_WIDTH || p->height < PEG_MIN_ASPECT * p->width ||
          (taken != NULL && are_alike (p, taken)))
        continue;
      for (const ShotSilhouette *q = scene->all; q < scene->all + scene->count; q++)
        if (q != p && are_alike (p, q))
          votes += q->width * q->height *
                   (1 - 2 * fabsf (logf (p->width / q->width)) -
                    2 * fabsf (logf (p->height / q->height)));
      if (votes > most)
        {
          most = votes;
          winner = p;
        }
    }
  return winner;
}

static float
measure_load (const Scene *scene, const ShotSilhouette *silhouette)
{
  float width = are_alike (silhouette, scene->model) ? silhouette->width : scene->model->width;
  float wide = shot_float_max (PEG_MIN_LOAD * width, (scene->rod + width) / 2);
  float row = silhouette->height / SHOT_SILHOUETTE_ROWS, load = 0;

  for (int i = 0; i < SHOT_SILHOUETTE_ROWS && i * row - load < PEG_LOAD_GAP * width; i++)
    if (silhouette->widths[i] >= wide)
      load = (i + 1) * row;
  return load;
}

/* The thickness of what rises above the load; 0 unless that is a rod, and at least @length long. */
static float
measure_rod (const Scene *scene, const ShotSilhouette *silhouette, float length)
{
  float load = measure_load (scene, silhouette);
  float rod = shot_silhouette_rank_width (silhouette, load / silhouette->height, 1, 0.5f);

  return silhouette->height - load >= length && rod < PEG_MAX_ROD * scene->model->width ? rod : 0;
}

static gboolean
has_usual_height (const Scene *scene, const ShotSilhouette *silhouette)
{
  return silhouette->height >= PEG_SHORT * scene->model->height &&
         silhouette->height <= PEG_TALL * scene->model->height;
}

/* The thickness that most bare rod has, among the pegs of the usual height. */
static void
find_rod (Scene *scene)
{
  g_autofree float *rods = g_new0 (float, scene->count);
  float most = 0, thickness = 0;

  /* A first guess, to tell rods from pieces. */
  scene->rod = PEG_MIN_LOAD * scene->model->width;
  for (int i = 0; i < scene->count; i++)
    if (has_usual_height (scene, &scene->all[i]))
      rods[i] = measure_rod (scene, &scene->all[i], PEG_MIN_BARE * scene->model->width);
  for (int i = 0; i < scene->count; i++)
    {
      float votes = 0;

      for (int j = 0; j < scene->count && rods[i] > PEG_MIN_ROD * scene->model->width; j++)
        if (is_within (rods[i], rods[j], PEG_ALIKE))
          votes += rods[j] * (scene->all[j].height - measure_load (scene, &scene->all[j]));
      if (votes > most)
        {
          most = votes;
          thickness = rods[i];
        }
    }
  scene->rod = thickness;
}

static gboolean
shows_rod (const Scene *scene, const ShotSilhouette *silhouette)
{
  float rod = measure_rod (scene, silhouette, PEG_MIN_BARE * scene->model->width / 2);

  return rod > 0 && is_within (rod + 1, scene->rod + 1, PEG_ROD_ALIKE);
}

/* Whether @p belongs to a board that @member is on. */
static gboolean
joins (const Scene *scene, const ShotSilhouette *p, const ShotSilhouette *member)
{
  const ShotSilhouette *model = scene->model;
  float across = fabsf (p->x - member->x), down = fabsf (p->bottom - member->bottom);
  gboolean usual = has_usual_height (scene, p);

  if (down <= PEG_ROW_SLACK * model->width)
    return (usual || across < 2 * PEG_ROW_OVERHANG * model->width) &&
           (shows_rod (scene, p) || (is_within (p->width, model->width, PEG_ALIKE) &&
                                     (usual || p->height > model->height)));
  return (are_alike (p, model) || (usual && shows_rod (scene, p))) &&
         across < PEG_ROW_OVERHANG * model->width && down < (1 + PEG_ROW_GAP) * model->height;
}

static gboolean
overlaps (const Scene *scene, const ShotSilhouette *p, const ShotSilhouette *q)
{
  return fabsf (p->x - q->x) < PEG_MIN_LOAD * scene->model->width &&
         fabsf (p->bottom - q->bottom) < scene->model->height / 2;
}

static void
add_member (ShotBoard *board, const Scene *scene, const ShotSilhouette *p)
{
  for (int i = 0; i < board->count; i++)
    if (overlaps (scene, p, &scene->all[board->bottles[i].origin]))
      return;
  if (board->count < WATER_MAX_BOTTLES)
    board->bottles[board->count++] =
        (ShotBottle){ p->x, p->bottom, scene->model->height, .origin = p - scene->all };
}

/* A piece that is lost in the backdrop breaks a stack in two, and a label or a neighbour may join
 * on to its end. So what reaches into the row of @member is traced again, to that one's height. */
static void
mend_row (ShotBoard *board, Scene *scene, int n_found, const ShotSilhouette *member)
{
  for (const ShotSilhouette *p = scene->all; p < scene->all + n_found; p++)
    {
      float shared = shot_float_min (p->bottom, member->bottom) -
                     shot_float_max (p->bottom - p->height, member->bottom - member->height);
      ShotSilhouette *whole = &scene->all[scene->count];
      int count = board->count;

      if (shared < PEG_FRAGMENT * member->height || count == WATER_MAX_BOTTLES)
        continue;
      *whole = shot_silhouette_trace (
          scene->mask, p->x + p->lean * (p->bottom - member->bottom + member->height / 2),
          member->bottom, member->height);
      if (shot_silhouette_rank_width (whole, 0, 1, PEG_MAX_LOST) > 0 &&
          (are_alike (whole, scene->model) ||
           (shows_rod (scene, whole) && measure_load (scene, whole) > 0)))
        add_member (board, scene, whole);
      scene->count += board->count - count;
    }
}

/* Spreads out from the model. Each bottle's origin is its silhouette. */
static void
gather (ShotBoard *board, Scene *scene)
{
  int n_found = scene->count;

  add_member (board, scene, scene->model);
  for (int i = 0; i < board->count; i++)
    {
      const ShotSilhouette *member = &scene->all[board->bottles[i].origin];

      /* A stump may be the foot of a broken stack, so it waits until those have been mended. */
      for (const ShotSilhouette *p = scene->all; p < scene->all + n_found; p++)
        if (has_usual_height (scene, p) && joins (scene, p, member))
          add_member (board, scene, p);
      if (has_usual_height (scene, member))
        mend_row (board, scene, n_found, member);
      for (const ShotSilhouette *p = scene->all; p < scene->all + n_found; p++)
        if (joins (scene, p, member))
          add_member (board, scene, p);
    }
  shot_board_sort (board);
}

/* From the full stacks of that row or, where it has none, of the nearest row that has. */
static void
measure_scale (ShotPeg *peg, const Scene *scene, const ShotBoard *board)
{
  float widths[WATER_MAX_BOTTLES], heights[WATER_MAX_BOTTLES], high;
  int count = 0;

  for (int apart = 0; count == 0; apart++)
    for (int i = 0; i < board->count; i++)
      {
        const ShotSilhouette *p = &scene->all[board->bottles[i].origin];

        if (ABS (board->bottles[i].row - peg->row) == apart && are_alike (p, scene->model))
          {
            widths[count] = p->width / scene->model->width;
            heights[count++] = p->height / scene->model->height;
          }
      }
  peg->girth = shot_float_quantile (widths, count, 0.5f);
  high = shot_float_quantile (heights, count, 0.5f);
  peg->scale = fabsf (high / peg->girth - 1) < PEG_SCALE_SLACK ? high : peg->girth;
}

ShotColour
shot_pegs_sample (const ShotPeg *peg, const ShotImage *image, float from, float to)
{
  ShotColour colours[N_AXIS_SAMPLES];

  for (int i = 0; i < N_AXIS_SAMPLES; i++)
    {
      float up = from + (to - from) * (i + 1) / (N_AXIS_SAMPLES + 1);

      colours[i] = shot_image_at (image, (int) (peg->x + peg->lean * up), (int) (peg->bottom - up));
    }
  return shot_colour_median (colours, N_AXIS_SAMPLES);
}

/* The backdrop shows through a ghost, so its rod stands out less than the others. */
static void
mark_ghosts (ShotPegs *self, const ShotImage *image, const ShotBackdrop *backdrop)
{
  float contrasts[WATER_MAX_BOTTLES], most = 0;

  for (int i = 0; i < self->count; i++)
    {
      const ShotPeg *peg = &self->pegs[i];

      contrasts[i] = shot_colour_distance (
          shot_pegs_sample (peg, image, peg->load, peg->height),
          shot_backdrop_get_colour (backdrop, peg->x, peg->bottom - peg->height));
      if (peg->height - peg->load >= PEG_EMPTY * self->height)
        most = shot_float_max (most, contrasts[i]);
    }
  for (int i = 0; i < self->count; i++)
    {
      ShotPeg *peg = &self->pegs[i];

      if (peg->height < PEG_SHORT * self->height * peg->scale)
        peg->ghost = contrasts[i] < PEG_SHORT_GHOST * most;
      else if (peg->height - peg->load >= PEG_EMPTY * self->height)
        peg->ghost = contrasts[i] < PEG_GHOST * most;
    }
}

/* The two walls of an empty bottle pass for rods, but stand closer than the bottles do. */
static gboolean
has_glass (const ShotPegs *self)
{
  float full = INFINITY, bare = INFINITY;

  for (const ShotPeg *peg = self->pegs + 1; peg < self->pegs + self->count; peg++)
    if (peg->row == peg[-1].row && peg->full && peg[-1].full)
      full = shot_float_min (full, (peg->x - peg[-1].x) / peg->scale);
    else if (peg->row == peg[-1].row && peg->load + peg[-1].load == 0)
      bare = shot_float_min (bare, (peg->x - peg[-1].x) / peg->scale);
  return bare < PEG_MIN_SPACING * self->width ||
         (isfinite (full) && bare < PEG_EVEN_SPACING * full);
}

/* An empty peg whose plate is lost in the backdrop seems a stump, but reaches as high as the others
 * in its row. */
static void
lengthen_stumps (ShotPegs *self)
{
  for (ShotPeg *peg = self->pegs; peg < self->pegs + self->count; peg++)
    for (const ShotPeg *other = self->pegs; other < self->pegs + self->count; other++)
      {
        float usual = PEG_SHORT * self->height * peg->scale, tip = peg->bottom - peg->height;

        if (other->row == peg->row && peg->height < usual && other->height >= usual &&
            fabsf (other->bottom - other->height - tip) < PEG_TIP_SLACK * self->width)
          {
            peg->height = other->height;
            peg->bottom = tip + other->height;
          }
      }
}

static gboolean
build (ShotPegs *self, Scene *scene)
{
  ShotBoard board = { 0 };
  gboolean has_rod = FALSE;

  gather (&board, scene);
  *self = (ShotPegs){ scene->model->width, scene->model->height, .count = board.count };
  for (int i = 0; i < board.count; i++)
    {
      const ShotSilhouette *p = &scene->all[board.bottles[i].origin];
      ShotPeg *peg = &self->pegs[i];

      *peg = (ShotPeg){ p->x,
                        p->bottom,
                        p->lean,
                        p->height,
                        measure_load (scene, p),
                        .row = board.bottles[i].row,
                        .full = are_alike (p, scene->model) };
      measure_scale (peg, scene, &board);
      has_rod |= peg->height - peg->load >= PEG_MIN_BARE * self->width;
      self->has_empty |= peg->height - peg->load >= PEG_EMPTY * self->height;
    }
  lengthen_stumps (self);
  return has_rod && self->count > 2 && !has_glass (self);
}

int
shot_pegs_propose (const ShotImage *image,
                   const ShotBackdrop *backdrop,
                   ShotCut cut,
                   ShotPegs boards[SHOT_MAX_PEG_BOARDS])
{
  g_autofree ShotMask *mask = shot_mask_new (backdrop, cut);
  g_autoptr (GArray) silhouettes = shot_silhouette_find_all (mask);
  int n_found = silhouettes->len;
  Scene scene = {
    mask, (ShotSilhouette *) g_array_set_size (silhouettes, n_found + WATER_MAX_BOTTLES)->data
  };
  int count = 0;

  for (int i = 0; i < SHOT_MAX_PEG_BOARDS; i++)
    {
      scene.count = n_found;
      if ((scene.model = elect (&scene, scene.model)) == NULL)
        break;
      find_rod (&scene);
      if (scene.rod > 0 && build (&boards[count], &scene))
        mark_ghosts (&boards[count++], image, backdrop);
    }
  return count;
}

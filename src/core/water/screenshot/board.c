/* A game's bottles are alike and stand in rows. So the finds elect a model, and the less one is
 * like it, the better it has to line up with the others. */
#include "core/water/screenshot/board.h"

#include "core/water/screenshot/finds.h"
#include "core/water/screenshot/weights.h"

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  const ShotFind *p = a, *q = b;

  return (p->rank < q->rank) - (p->rank > q->rank);
}

static int
shared_rows (const ShotBottle *p, const ShotBottle *q)
{
  return MIN (p->bottom, q->bottom) - MAX (p->bottom - p->height, q->bottom - q->height);
}

static gboolean
may_have_height (const ShotFind *find, int height, const ShotOutline *outline)
{
  return find->firm - outline->width / BOARD_HEIGHT_SLACK <= height &&
         height <= find->reach + outline->width / BOARD_HEIGHT_SLACK;
}

/* Of finds that overlap or share a wall, keeps the best. A ball or a curved layer passes for a
 * floor, but the real one has more wall above it; wall beyond @height earns nothing. */
static GArray *
drop_overlaps (GArray *finds, const ShotOutline *outline, int height)
{
  GArray *kept = g_array_new (FALSE, FALSE, sizeof (ShotFind));
  ShotFind *all = (ShotFind *) finds->data;

  for (guint i = 0; i < finds->len; i++)
    {
      all[i].bottle.height =
          may_have_height (&all[i], height, outline) ? height : MIN (all[i].firm, height);
      all[i].rank = all[i].merit *
                    (MIN (all[i].firm, height) + BOARD_EXTRA_WALL * MIN (all[i].firm, 2 * height));
    }
  g_array_sort (finds, compare_ranks);
  for (guint i = 0; i < finds->len && kept->len < 4 * WATER_MAX_BOTTLES; i++)
    {
      gboolean apart = TRUE;

      for (guint j = 0; j < kept->len && apart; j++)
        {
          const ShotBottle *other = &g_array_index (kept, ShotFind, j).bottle;

          apart = ABS (all[i].bottle.left - other->left) > outline->width + 1 ||
                  shared_rows (&all[i].bottle, other) <= 0;
        }
      if (apart)
        g_array_append_val (kept, all[i]);
    }
  return kept;
}

/* The best of the finds, but of the height that suits the most of them. */
static ShotFind
choose_model (const GArray *finds, const ShotOutline *outline)
{
  const ShotFind *all = (const ShotFind *) finds->data;
  ShotFind model = { 0 };
  float most = 0;

  for (guint i = 0; i < finds->len; i++)
    {
      const ShotFind *best = &all[i];
      float votes = 0;

      for (guint j = 0; j < finds->len; j++)
        if (may_have_height (&all[j], all[i].firm, outline))
          {
            votes += all[j].merit * (ABS (all[j].firm - all[i].firm) <= 2 ? BOARD_SAME_HEIGHT : 1);
            best = all[j].merit > best->merit ? &all[j] : best;
          }
      if (votes > most && all[i].firm >= BOARD_MIN_ASPECT * outline->width)
        {
          most = votes;
          model = *best;
          model.firm = all[i].firm;
        }
    }
  return model;
}

static gboolean
is_clear (const ShotFind *find, const ShotFind *model)
{
  return find->bottle.match > BOARD_CLEAR * model->bottle.match;
}

/* How far @find is from the nearest clear bottle of the usual height that stands on the same
 * line; G_MAXINT where there is none. */
static int
distance_along_row (const ShotFind *find,
                    const GArray *finds,
                    const ShotFind *model,
                    const ShotOutline *outline)
{
  int nearest = G_MAXINT;

  for (guint i = 0; i < finds->len; i++)
    {
      const ShotFind *other = &g_array_index (finds, ShotFind, i);

      if (other->bottle.left != find->bottle.left && is_clear (other, model) &&
          may_have_height (other, model->firm, outline) &&
          ABS (other->bottle.bottom - find->bottle.bottom) <= 2 + outline->width / BOARD_ROW_SLACK)
        nearest = MIN (nearest, ABS (other->bottle.left - find->bottle.left));
    }
  return nearest;
}

/* A find may be faint, or of an odd height, or on its own, but only one of these. */
static gboolean
belongs (const ShotFind *find,
         const GArray *finds,
         const ShotFind *model,
         const ShotOutline *outline)
{
  int distance = distance_along_row (find, finds, model, outline);
  int spacing = distance_along_row (model, finds, model, outline);
  gboolean in_row = distance < G_MAXINT;

  if (!may_have_height (find, model->firm, outline))
    return is_clear (find, model) && find->firm > BOARD_MIN_SHORT * outline->width &&
           (in_row || (2 * find->firm > model->firm && find->firm > 2 * outline->width));
  return is_clear (find, model) ||
         (in_row && (spacing == G_MAXINT ||
                     distance > BOARD_MIN_SPACING * MIN (spacing, 2 * outline->width)));
}

static int
compare_bottoms (const void *a, const void *b)
{
  return ((const ShotBottle *) a)->bottom - ((const ShotBottle *) b)->bottom;
}

static int
compare_places (const void *a, const void *b)
{
  const ShotBottle *p = a, *q = b;

  return p->row != q->row ? p->row - q->row : p->left - q->left;
}

void
shot_board_sort (ShotBoard *board)
{
  const ShotBottle *first = board->bottles;

  qsort (board->bottles, board->count, sizeof (ShotBottle), compare_bottoms);
  board->bottles[0].row = 0;
  for (int i = 1; i < board->count; i++)
    {
      ShotBottle *bottle = &board->bottles[i];

      bottle->row = first->row;
      if (shared_rows (first, bottle) < BOARD_SAME_ROW * MIN (first->height, bottle->height))
        {
          bottle->row++;
          first = bottle;
        }
    }
  qsort (board->bottles, board->count, sizeof (ShotBottle), compare_places);
}

gboolean
shot_board_cover_hides (const ShotCover *cover,
                        const ShotBottle *bottle,
                        const ShotOutline *outline)
{
  int x = bottle->left + outline->width / 2, y = bottle->bottom - outline->width / 2;

  return x >= cover->box.x && x <= cover->box.x + cover->box.width && y >= cover->box.y &&
         y <= cover->box.y + cover->box.height;
}

ShotBottle
shot_board_locate_covered (const ShotBoard *board, int cover)
{
  WaterBox box = board->covers[cover].box;

  return (ShotBottle){ box.x + (box.width - board->outline->width) / 2, box.y + box.height,
                       board->usual_height };
}

/* The folds of a curtain pass for walls, and its edge for one wall of a bottle beside it. */
static GArray *
drop_covered (GArray *finds, const ShotOutline *outline, const GArray *covers)
{
  int margin = outline->width / 2 + outline->tolerance;

  for (guint i = 0; i < covers->len; i++)
    {
      ShotCover cover = g_array_index (covers, ShotCover, i);

      cover.box.x -= margin;
      cover.box.width += 2 * margin;
      for (guint j = finds->len; cover.tag.present && j-- > 0;)
        if (shot_board_cover_hides (&cover, &g_array_index (finds, ShotFind, j).bottle, outline))
          g_array_remove_index_fast (finds, j);
    }
  return finds;
}

gboolean
shot_board_find (ShotBoard *board,
                 const ShotEdges *edges,
                 const ShotOutline *outline,
                 const GArray *covers)
{
  g_autoptr (GArray) peaks = drop_covered (shot_finds_scan (edges, outline), outline, covers);
  g_autoptr (GArray) draft = drop_overlaps (peaks, outline, edges->height);
  g_autoptr (GArray) finds = NULL;
  ShotFind model = choose_model (draft, outline);
  int n_usual = 0;

  if (model.firm == 0)
    return FALSE;

  finds = drop_overlaps (peaks, outline, model.firm);
  *board = (ShotBoard){ outline, model.firm };
  for (guint i = 0; i < finds->len; i++)
    {
      ShotFind *find = &g_array_index (finds, ShotFind, i);

      /* In a row, a whole layer's worth of wall may be lost to a colour close to the backdrop's.
       * Elsewhere, so long a gap would join a button to the bottle above it. */
      if (distance_along_row (find, finds, &model, outline) < G_MAXINT)
        shot_finds_bridge_gaps (find, edges, outline);
      if (!belongs (find, finds, &model, outline))
        continue;
      if (board->count == WATER_MAX_BOTTLES)
        return FALSE;
      board->bottles[board->count] = find->bottle;
      board->bottles[board->count].height = find->firm;
      if (may_have_height (find, model.firm, outline))
        {
          board->bottles[board->count].height = model.firm;
          n_usual++;
        }
      board->bottles[board->count].glass =
          shot_finds_measure_glass (&board->bottles[board->count], edges, outline);
      board->count++;
    }
  shot_board_sort (board);
  return board->count >= 2 && 3 * n_usual >= board->count;
}

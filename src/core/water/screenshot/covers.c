/* A cover is known by its silhouette: as high as a bottle, no narrower, and in a bottle's place.
 * One with a tag needs no more proof, and so may make up a row with others of its kind. */
#include "core/water/screenshot/covers.h"

#include "core/water/screenshot/weights.h"

static gboolean
is_steady (const ShotSilhouette *silhouette)
{
  int count = 0;

  for (int i = 0; i < SHOT_SILHOUETTE_ROWS; i++)
    count += fabsf (silhouette->widths[i] / silhouette->width - 1) <= COVER_WIDTH_SLACK;
  return count >= COVER_STEADY * SHOT_SILHOUETTE_ROWS;
}

/* Empty glass encloses the backdrop. */
static gboolean
is_hollow (WaterBox box, const ShotImage *image, const ShotBackdrop *backdrop)
{
  const int n_rows = 16;
  int n_clear = 0;

  for (int i = 0; i < 2 * n_rows; i++)
    {
      int x = box.x + box.width * (1 + i % 2) / 3, y = box.y + box.height * (i / 2) / n_rows;

      n_clear += shot_colour_distance (shot_image_at (image, x, y),
                                       shot_backdrop_get_colour (backdrop, x, y)) < COVER_CONTRAST;
    }
  return n_clear > n_rows;
}

/* The backdrop shows all the way up beside balls, and round a padlock, but is no cloth. */
static ShotTag
find_tag (WaterBox box, const ShotImage *image, const ShotBackdrop *backdrop)
{
  ShotTag tag = shot_tag_find (image, box);
  ShotColour behind =
      shot_backdrop_get_colour (backdrop, box.x + box.width / 2, box.y + box.height / 2);

  return shot_colour_distance (tag.cloth, behind) < COVER_CONTRAST ? (ShotTag){ 0 } : tag;
}

GArray *
shot_covers_propose (const ShotImage *image, const ShotBackdrop *backdrop)
{
  g_autofree ShotMask *mask = shot_mask_new (backdrop, (ShotCut){ COVER_CONTRAST, .solid = TRUE });
  g_autoptr (GArray) silhouettes = shot_silhouette_find_all (mask);
  GArray *covers = g_array_new (FALSE, FALSE, sizeof (ShotCover));

  for (guint i = 0; i < silhouettes->len; i++)
    {
      ShotSilhouette *found = &g_array_index (silhouettes, ShotSilhouette, i);
      ShotCover cover = { 0 };

      found->width = shot_silhouette_rank_width (found, 0, 1, 0.5f);
      if (found->width < PEG_MIN_WIDTH || !is_steady (found))
        continue;
      cover.box = (WaterBox){ shot_float_round (found->x +
                                                (found->lean * found->height - found->width) / 2),
                              found->bottom - found->height, found->width, found->height };
      if (is_hollow (cover.box, image, backdrop))
        continue;
      if (found->height >= COVER_MIN_ASPECT * found->width)
        cover.tag = find_tag (cover.box, image, backdrop);
      g_array_append_val (covers, cover);
    }
  return covers;
}

/* The least distance between neighbours in a row; 0 where none has two. */
static int
measure_spacing (const ShotBoard *board)
{
  int spacing = G_MAXINT;

  for (int i = 1; i < board->count; i++)
    if (board->bottles[i].row == board->bottles[i - 1].row)
      spacing = MIN (spacing, board->bottles[i].left - board->bottles[i - 1].left);
  return spacing == G_MAXINT ? 0 : spacing;
}

static gboolean
hides_any (const ShotCover *cover, const ShotBoard *board)
{
  for (int i = 0; i < board->count; i++)
    if (shot_board_cover_hides (cover, &board->bottles[i], board->outline))
      return TRUE;
  return FALSE;
}

/* Of a bottle's silhouette, which takes in glass that the outline may leave out. */
static int
measure_bottle_width (const ShotBoard *board, const GArray *proposed)
{
  int least = G_MAXINT;

  for (guint i = 0; i < proposed->len; i++)
    {
      const ShotCover *cover = &g_array_index (proposed, ShotCover, i);

      if (cover->box.width >= COVER_MIN_WIDTH * board->outline->width && hides_any (cover, board))
        least = MIN (least, cover->box.width);
    }
  return least == G_MAXINT ? board->outline->width : MAX (least, board->outline->width);
}

static gboolean
has_place_in_row (const ShotCover *cover, const ShotBoard *board, int spacing)
{
  for (int i = 0; i < board->count; i++)
    {
      const ShotBottle *bottle = &board->bottles[i];
      float apart = cover->box.x - bottle->left + (cover->box.width - board->outline->width) / 2.0f;
      float places = spacing > 0 ? apart / spacing : 0;

      if (ABS (cover->box.y + cover->box.height - bottle->bottom) <=
              COVER_FOOT_SLACK * board->usual_height &&
          (cover->tag.plain || fabsf (places - roundf (places)) <= COVER_PLACE_SLACK))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_near_board (const ShotCover *cover, const ShotBoard *board)
{
  int foot = cover->box.y + cover->box.height;
  float reach = COVER_ROW_REACH * board->usual_height;

  return foot > board->bottles[0].bottom - reach &&
         foot < board->bottles[board->count - 1].bottom + reach;
}

static gboolean
has_fellow (const ShotCover *cover, const GArray *covers)
{
  for (guint i = 0; i < covers->len; i++)
    {
      const ShotCover *other = &g_array_index (covers, ShotCover, i);

      if (other != cover && other->tag.plain && !other->part &&
          ABS (other->box.y - cover->box.y) <= COVER_FOOT_SLACK * cover->box.height)
        return TRUE;
    }
  return FALSE;
}

/* Those of a bottle's size. One that spans several places is cut up. */
static GArray *
select_by_size (const ShotBoard *board, const ShotImage *image, const GArray *proposed, int spacing)
{
  GArray *sized = g_array_new (FALSE, FALSE, sizeof (ShotCover));
  int width = board->outline->width;

  for (guint i = 0; i < proposed->len; i++)
    {
      ShotCover cover = g_array_index (proposed, ShotCover, i);
      WaterBox whole = cover.box;
      int n_parts = spacing > 0 && whole.width > COVER_MAX_WIDTH * width
                        ? MAX (1, (whole.width + spacing / 2) / spacing)
                        : 1;

      if (whole.height < COVER_MIN_HEIGHT * board->usual_height ||
          whole.height > COVER_MAX_HEIGHT * board->usual_height ||
          whole.width < COVER_MIN_WIDTH * width || whole.width > COVER_MAX_WIDTH * width * n_parts)
        continue;
      for (int part = 0; part < n_parts; part++)
        {
          cover.box.x = whole.x + whole.width * part / n_parts;
          cover.box.width = whole.width / n_parts;
          cover.part = n_parts > 1;
          if (cover.part)
            cover.tag = shot_tag_find (image, cover.box);
          if (n_parts == 1 || cover.tag.plain)
            g_array_append_val (sized, cover);
        }
    }
  return sized;
}

static gboolean
is_hidden (const ShotBoard *board, const ShotBottle *bottle)
{
  for (int i = 0; i < board->n_covers; i++)
    if (shot_board_cover_hides (&board->covers[i], bottle, board->outline))
      return TRUE;
  return FALSE;
}

static const ShotCover *
find_tagged (const ShotBoard *board)
{
  for (int i = 0; i < board->n_covers; i++)
    if (board->covers[i].tag.present)
      return &board->covers[i];
  return NULL;
}

/* Adds a cover if the cloth of @model shows where @bottle stands, or would stand. */
static void
try_place (ShotBoard *board, const ShotCover *model, ShotBottle bottle, const ShotImage *image)
{
  ShotCover cover = { .box = model->box };

  if (board->n_covers == WATER_MAX_BOTTLES || bottle.left < 0 ||
      bottle.left + board->outline->width > image->width || is_hidden (board, &bottle))
    return;
  cover.box.x = bottle.left + (board->outline->width - cover.box.width) / 2;
  cover.box.y = bottle.bottom - cover.box.height;
  cover.tag = shot_tag_find (image, cover.box);
  if (cover.tag.plain && shot_colour_distance (cover.tag.cloth, model->tag.cloth) < TAG_EVEN)
    board->covers[board->n_covers++] = cover;
}

/* A cover that touches its neighbour, or the frame of a photo, has no silhouette of its own. It is
 * then taken for a bottle, or lies next to one, or next to another cover. */
static void
try_places (ShotBoard *board, int spacing, const ShotImage *image)
{
  const ShotCover *model = find_tagged (board);

  for (int i = 0; model != NULL && i < board->count + board->n_covers; i++)
    {
      ShotBottle bottle = i < board->count ? board->bottles[i]
                                           : shot_board_locate_covered (board, i - board->count);

      try_place (board, model, bottle, image);
      for (int side = -1; side <= 1 && spacing > 0; side += 2)
        try_place (board, model, (ShotBottle){ bottle.left + side * spacing, bottle.bottom },
                   image);
    }
}

static void
drop_hidden_bottles (ShotBoard *board)
{
  int kept = 0;

  for (int i = 0; i < board->count; i++)
    if (!is_hidden (board, &board->bottles[i]))
      board->bottles[kept++] = board->bottles[i];
  board->count = kept;
}

gboolean
shot_covers_place (ShotBoard *board, const ShotImage *image, const GArray *proposed)
{
  int spacing = measure_spacing (board), bottle_width = measure_bottle_width (board, proposed);
  g_autoptr (GArray) sized = select_by_size (board, image, proposed, spacing);

  for (guint i = 0; i < sized->len && board->n_covers < WATER_MAX_BOTTLES; i++)
    {
      const ShotCover *cover = &g_array_index (sized, ShotCover, i);
      gboolean bulges = cover->tag.plain && cover->box.width > COVER_BULGE * bottle_width + 1;
      gboolean in_row = has_place_in_row (cover, board, spacing);

      if (cover->tag.present ||
          (bulges && (in_row || (has_fellow (cover, sized) && is_near_board (cover, board)))) ||
          (in_row && !hides_any (cover, board)))
        board->covers[board->n_covers++] = *cover;
    }
  try_places (board, spacing, image);
  drop_hidden_bottles (board);
  return board->count >= 2 && board->count + board->n_covers <= WATER_MAX_BOTTLES;
}

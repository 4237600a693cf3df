#include "water/screenshot/reading.h"

#include "water/screenshot/palette.h"

#define QUESTION_MARK 0.55f

typedef struct
{
  gboolean tinted;
  ShotColour colour, tint;
  float threshold;
} Air;

typedef struct
{
  int heights[WATER_MAX_BOTTLES];
  gboolean locked[WATER_MAX_BOTTLES];
  gboolean hidden[SHOT_MAX_CELLS];
} Fill;

static float
from_air (const Air *air, const ShotCell *cell)
{
  float d = INFINITY;
  for (int i = 0; i < 2; i++)
    {
      d = fminf (d, shot_colour_distance (cell->colour, cell->beside[i]));
      if (air->tinted)
        d = fminf (d, shot_colour_distance (cell->colour,
                                            shot_colour_add (cell->beside[i], air->tint, 1)));
    }
  if (air->tinted)
    d = fminf (d, shot_colour_distance (cell->colour, air->colour));
  return d;
}

static void
find_fill (Fill *fill, const ShotCells *cells, const Air *air)
{
  memset (fill, 0, sizeof *fill);
  for (int i = 0; i < cells->count; i++)
    fill->hidden[i] = cells->cells[i].glyph.question > QUESTION_MARK;
  for (int b = 0; b < cells->board->count; b++)
    {
      float sum = 0, best = 0;
      gboolean marked = FALSE;
      for (int c = cells->first[b]; c < cells->first[b + 1]; c++)
        {
          float v = fill->hidden[c] ? 1 : from_air (air, &cells->cells[c]) / air->threshold - 1;
          sum += CLAMP (v, -0.7f, 1);
          if (sum > best)
            {
              best = sum;
              fill->heights[b] = c - cells->first[b] + 1;
            }
          marked |= cells->cells[c].glyph.present;
        }
      fill->locked[b] = 2 * cells->board->bottles[b].height < cells->board->usual_height && marked;
    }
}

static void
read_fill (GArray *readings, const ShotCells *cells, const Fill *fill, const Air *air)
{
  const ShotBoard *board = cells->board;
  float pitch = cells->lattice.pitch;
  int members[SHOT_MAX_CELLS], n = 0, n_hidden = 0, offset[WATER_MAX_BOTTLES], least = 1;
  for (int b = 0; b < board->count; b++)
    {
      offset[b] = shot_round ((board->bottles[b].height - board->usual_height) / pitch);
      if (fill->locked[b])
        continue;
      if (fill->heights[b])
        least = MAX (least, fill->heights[b] - offset[b]);
      for (int k = 0; k < fill->heights[b]; k++)
        if (fill->hidden[cells->first[b] + k])
          n_hidden++;
        else
          members[n++] = cells->first[b] + k;
    }
  if (n < 2)
    return;
  g_autofree ShotTree *tree = shot_tree_new (cells, members, n);
  float room = (board->usual_height - cells->lattice.base) / pitch;
  for (int cap = MAX (2, least); cap <= MAX (least, room + 0.3f) && cap < least + 4; cap++)
    {
      ShotCounts counts = { { TRUE } };
      ShotPalette palette;
      ShotReading r = { 0 };
      WaterScreenshot *s = &r.shot;
      int total = 0, fit = 0, changes = 0, joints = 0, balls = 0, row = -1, airy = 0, needed = 0;
      float lopsided = 0, match = 0;
      for (int b = 0; b < board->count; b++)
        if (!fill->locked[b])
          {
            int c = CLAMP (cap + offset[b], 1, WATER_MAX_LAYERS);
            for (int t = total; t >= 0; t--)
              counts.fits[t + c] |= counts.fits[t];
            total += c;
            counts.one_bottle = MAX (counts.one_bottle, c);
          }
      if (n_hidden)
        for (int t = 1; t <= counts.one_bottle; t++)
          counts.fits[t] = TRUE;
      shot_palette_choose (&palette, tree, &counts);
      if (palette.n_colours > WATER_MAX_COLOURS || palette.n_colours < 2)
        continue;
      for (int c = 0; c < palette.n_colours; c++)
        needed += (palette.sizes[c] + cap - 1) / cap * cap;
      int names[WATER_MAX_COLOURS] = { 0 };
      for (int b = 0; b < board->count; b++)
        {
          if (fill->locked[b])
            continue;
          int i = s->level.n_bottles++;
          WaterBottle *bottle = &s->level.bottles[i];
          bottle->capacity = CLAMP (cap + offset[b], 1, WATER_MAX_LAYERS);
          bottle->height = fill->heights[b];
          match += board->bottles[b].match;
          if (board->bottles[b].row != row)
            s->n_rows++;
          row = board->bottles[b].row;
          s->row_lengths[s->n_rows - 1]++;
          s->boxes[i] =
              (WaterBox){ board->bottles[b].left,
                          board->bottles[b].bottom - cells->lattice.base - bottle->capacity * pitch,
                          board->outline->width, bottle->capacity * pitch };
          for (int k = 0; k < bottle->height; k++)
            {
              int c = cells->first[b] + k;
              const ShotCell *cell = &cells->cells[c];
              if (fill->hidden[c])
                bottle->layers[k] = WATER_HIDDEN;
              else
                {
                  int colour = palette.colour_of[c], out = 0;
                  if (!names[colour])
                    s->rgb[names[colour] = ++s->n_colours] = shot_colour_to_rgb (cell->colour);
                  bottle->layers[k] = names[colour];
                  fit += counts.fits[palette.sizes[colour]];
                  airy += from_air (air, cell) < air->threshold;
                  lopsided += fminf (1, cell->lopsided / 40);
                  s->doubtful[i] |= (palette.doubtful[c] || !counts.fits[palette.sizes[colour]])
                                    << k;
                  for (int j = 0; j < 4; j++)
                    out += shot_colour_distance (cell->corners[j], cell->colour) > 15;
                  balls += out >= 3;
                }
              if (k > 0)
                {
                  joints++;
                  changes += bottle->layers[k] != bottle->layers[k - 1] || fill->hidden[c];
                }
            }
        }
      s->level.rule = 2 * balls > n ? WATER_RULE_BALL : WATER_RULE_WATER;
      r.quality = 0.7f * fit / n + 0.3f * changes / MAX (1, joints) - 0.5f * lopsided / n -
                  0.01f * palette.strain - 0.5f * airy / n - 0.1f * fmaxf (0, room - cap - 1) -
                  0.2f * cells->lattice.unexplained;
      if (n_hidden)
        r.quality -=
            0.2f * !counts.fits[n + n_hidden] + 0.5f * MAX (0, needed - n - n_hidden) / needed;
      if (total <= n + n_hidden)
        r.quality -= 0.3f;
      r.score = r.quality + 0.5f * logf (match);
      g_array_append_val (readings, r);
    }
}

void
shot_readings_add (GArray *readings, const ShotCells *cells)
{
  Fill fills[8];
  int n = 0, best = -1;
  float most = 0;
  for (int b = 0; b < cells->board->count; b++)
    {
      int top = cells->first[b + 1] - 1;
      float votes = 0;
      for (int o = 0; o < cells->board->count; o++)
        {
          gboolean covered = FALSE;
          for (int c = cells->first[o + 1] - 1; c >= cells->first[o]; c--)
            if (shot_cells_distance (cells, top, c) < 12)
              votes += cells->cells[c].glyph.present ? 0 : covered ? -1 : 1;
            else
              covered = TRUE;
        }
      if (votes > most)
        most = votes, best = top;
    }
  for (int i = 0; i < (best < 0 ? 3 : 6); i++)
    {
      static const float thresholds[] = { 14, 8, 24 };
      Air air = { i >= 3, .threshold = thresholds[i % 3] };
      gboolean seen = FALSE;
      if (air.tinted)
        {
          air.colour = cells->cells[best].colour;
          air.tint = shot_colour_add (air.colour, cells->cells[best].beside[0], -1);
        }
      find_fill (&fills[n], cells, &air);
      for (int j = 0; j < n; j++)
        seen |= memcmp (&fills[j], &fills[n], sizeof (Fill)) == 0;
      if (!seen)
        read_fill (readings, cells, &fills[n++], &air);
    }
}

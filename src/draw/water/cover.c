#include "draw/water/cover.h"

#include "core/water/rules/rules.h"
#include "draw/shape.h"
#include "draw/water/appearance.h"
#include "draw/water/bottle.h"
#include "draw/water/emblem.h"

#define WINDOW_WIDTH 0.56
#define MOUTH_EMBLEM_Y (-0.12)

typedef struct
{
  cairo_t *cr;
  const DrawWaterStyle *style;
  const DrawWaterCovers *covers;
  guint bottle;
  double height;
  gboolean opaque;
  guint64 emblems; /* the obstacles that show one */
} Subject;

static void
trace_window (const Subject *subject)
{
  guint capacity = subject->covers->position->bottles[subject->bottle].capacity;
  double top = draw_water_bottle_surface (subject->style, capacity, capacity);

  draw_shape_rounded_rectangle (subject->cr, -WINDOW_WIDTH / 2, top, WINDOW_WIDTH,
                                subject->height - 0.22 - top, 0.16);
}

static void
draw_body (const Subject *subject, const WaterObstacle *obstacle)
{
  cairo_t *cr = subject->cr;
  guint64 self = WATER_BIT (subject->bottle), starts = subject->covers->row_starts;
  gboolean windowed = obstacle->kind == WATER_OBSTACLE_CLOSED && !subject->opaque;

  cairo_save (cr);
  if (windowed)
    {
      cairo_rectangle (cr, -1, -1, 2, subject->height + 2);
      trace_window (subject);
      cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
      cairo_clip (cr);
      cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
    }
  draw_water_appearance (cr, water_obstacle_get_appearance (obstacle),
                         (DrawWaterFit){ subject->height,
                                         (obstacle->bottles << 1 & self & ~starts) != 0,
                                         (obstacle->bottles & self << 1 & ~starts) != 0 });
  if (windowed)
    {
      trace_window (subject);
      draw_colour_set (cr, 0xffffff, 0.85);
      cairo_set_line_width (cr, 0.08);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}

/* Down the middle where they hide nothing there, and otherwise side by side at the mouth. */
static void
draw_signs (const Subject *subject, guint index)
{
  const WaterObstacle *obstacle = &subject->covers->position->obstacles[index];
  int count = __builtin_popcountll (subject->emblems);
  double place =
      __builtin_popcountll (subject->emblems & (WATER_BIT (index) - 1)) - (count - 1) / 2.0;
  double scale = MIN (1, (subject->opaque ? subject->height : 1.4) / MAX (count, 1));
  cairo_t *cr = subject->cr;

  if (obstacle->kind == WATER_OBSTACLE_ONE_COLOUR)
    {
      cairo_save (cr);
      cairo_translate (cr, -0.46, -0.04);
      cairo_rotate (cr, 0.1);
      draw_water_emblem_tag (cr, subject->style, obstacle->colour);
      cairo_restore (cr);
    }
  if ((subject->emblems & WATER_BIT (index)) == 0)
    return;

  cairo_save (cr);
  if (subject->opaque)
    cairo_translate (cr, 0, subject->height / 2 + place * scale);
  else
    cairo_translate (cr, place * scale, MOUTH_EMBLEM_Y);
  cairo_scale (cr, scale, scale);
  draw_water_emblem (cr, subject->style, subject->covers->position, index);
  cairo_restore (cr);
}

static void
draw_key (const Subject *subject, guint index)
{
  const WaterLevel *position = subject->covers->position;
  guint capacity = position->bottles[subject->bottle].capacity;

  cairo_save (subject->cr);
  cairo_translate (subject->cr, 0,
                   draw_water_bottle_surface (subject->style, capacity,
                                              position->obstacles[index].key_layer + 0.5));
  draw_water_emblem_key (subject->cr, position, index);
  cairo_restore (subject->cr);
}

static void
draw_body_of (const Subject *subject, guint index)
{
  draw_body (subject, &subject->covers->position->obstacles[index]);
}

/* As it lifts, what closes a bottle is drawn up, and the rest sinks. */
static void
draw_part (const Subject *subject, guint index, void (*draw) (const Subject *subject, guint index))
{
  const DrawWaterCovers *covers = subject->covers;
  double gone = covers->lifting & WATER_BIT (index) ? covers->lifted : 0;
  gboolean rises = covers->position->obstacles[index].kind == WATER_OBSTACLE_CLOSED;
  double anchor = rises ? -0.3 : subject->height;
  cairo_t *cr = subject->cr;

  if (gone == 0)
    {
      draw (subject, index);
      return;
    }
  cairo_push_group (cr);
  cairo_translate (cr, 0, anchor);
  cairo_scale (cr, 1, 1 - 0.9 * gone * gone);
  cairo_translate (cr, 0, -anchor);
  draw (subject, index);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 1 - gone * gone * gone);
}

void
draw_water_cover (cairo_t *cr,
                  const DrawWaterStyle *style,
                  const DrawWaterCovers *covers,
                  guint bottle)
{
  const WaterLevel *position = covers->position;
  Subject subject = { cr, style, covers, bottle };
  guint64 standing, own = 0;

  if (position->n_obstacles == 0)
    return;
  standing = water_rules_get_standing (position);
  subject.height = draw_water_bottle_height (style, position->bottles[bottle].capacity);
  subject.opaque = (water_level_find_covered (position) & WATER_BIT (bottle)) != 0;
  WATER_FOR_EACH (i, standing)
    if (position->obstacles[i].bottles & WATER_BIT (bottle))
      {
        own |= WATER_BIT (i);
        subject.emblems |=
            draw_water_emblem_is_needed (&position->obstacles[i]) ? WATER_BIT (i) : 0;
      }

  cairo_new_path (cr);
  WATER_FOR_EACH (i, own)
    draw_part (&subject, i, draw_body_of);
  WATER_FOR_EACH (i, standing & water_obstacle_find_keys (position, bottle))
    draw_part (&subject, i, draw_key);
  WATER_FOR_EACH (i, own)
    draw_part (&subject, i, draw_signs);
}

void
draw_water_cover_icon (cairo_t *cr, const DrawTheme *theme, WaterAppearance appearance)
{
  static const WaterPalette palette = { 2, { [1].rgb = 0x2fb24c, [2].rgb = 0xf7861b } };
  const DrawWaterStyle style = { *theme, &palette, .layer_height = 0.6 };
  WaterLevel level = { WATER_RULE_WATER, 2, { { 2, 2, { 1, 2 } }, { 2, 2, { 2, 1 } } } };
  WaterObstacle *obstacle = &level.obstacles[level.n_obstacles++];
  double size = draw_water_bottle_height (&style, 2) + 0.55;

  *obstacle = water_obstacle_new (appearance, WATER_BIT (0));
  obstacle->colour = obstacle->until_colour = obstacle->key_bottle = 1;
  obstacle->until_colours = 3;
  if (appearance == WATER_APPEARANCE_WRAPPED)
    obstacle->until_bottles = WATER_BIT (1);
  if (obstacle->kind == WATER_OBSTACLE_CLOSED)
    memset (level.bottles[0].layers, WATER_HIDDEN, 2);

  cairo_save (cr);
  cairo_scale (cr, 1 / size, 1 / size);
  cairo_translate (cr, size / 2, 0.38);
  draw_water_bottle (cr, &style, &level.bottles[0], (DrawWaterPose){ 0 });
  draw_water_cover (cr, &style, &(DrawWaterCovers){ &level }, 0);
  cairo_restore (cr);
}

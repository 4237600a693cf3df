#include "ui/water/board/motion.h"

#include "core/water/rules/rules.h"

#define POUR_MILLISECONDS 800
#define HOP_MILLISECONDS 420
#define NEXT_HOP_MILLISECONDS 90
#define LIFT_MILLISECONDS 500
#define CHEER_MILLISECONDS 1700

typedef struct
{
  guint pour, lift, cheer;
  guint64 lifting;
} Lengths;

static Lengths
measure (const WaterScene *scene)
{
  gboolean hops = scene->document->pegs || scene->shown.rule == WATER_RULE_BALL;
  guint64 lifting;

  if (scene->player->motion.amount == 0)
    return (Lengths){ 0 };
  lifting = water_rules_get_standing (&scene->player->before_motion) &
            ~water_rules_get_standing (&scene->shown);
  return (Lengths){
    hops ? HOP_MILLISECONDS + (scene->player->motion.amount - 1) * NEXT_HOP_MILLISECONDS
         : POUR_MILLISECONDS,
    lifting != 0 ? LIFT_MILLISECONDS : 0,
    scene->won ? CHEER_MILLISECONDS : 0,
    lifting,
  };
}

guint
water_motion_measure_milliseconds (const WaterScene *scene)
{
  Lengths lengths = measure (scene);

  return lengths.pour + lengths.lift + lengths.cheer;
}

static double
find_progress (double elapsed, guint length)
{
  return length == 0 ? 1 : CLAMP (elapsed / length, 0, 1);
}

WaterMotion
water_motion_at (const WaterScene *scene, double milliseconds)
{
  Lengths lengths = measure (scene);
  double lifted = find_progress (milliseconds - lengths.pour, lengths.lift);
  WaterMotion motion = {
    find_progress (milliseconds, lengths.pour),
    find_progress (milliseconds - lengths.pour - lengths.lift, lengths.cheer),
    { &scene->shown, water_rows_find_starts (&scene->rows) },
  };

  if (motion.pour < 1 || lifted < 1)
    motion.covers = (DrawWaterCovers){ &scene->player->before_motion, motion.covers.row_starts,
                                       lengths.lifting, lifted };
  return motion;
}

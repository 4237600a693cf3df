/* A state's steps either decide whether one bottle is its colour's home, as space.c explains, or
 * are all its legal pours. */
#include "core/water/solver/choices.h"

/* A state's places, sorted into sets. */
typedef struct
{
  const WaterSpace *space;
  const WaterFormId *state;
  guint64 standing; /* obstacles */
  guint64 pinned;

  guint64 empty;                         /* one of each capacity, and each that is pinned */
  guint64 sources;                       /* the same, by form */
  guint64 undecided;                     /* those that could become homes */
  guint64 givers[WATER_MAX_COLOURS + 1]; /* by colour */
  guint64 anchors[WATER_MAX_COLOURS + 1];
  guint64 takers[WATER_MAX_COLOURS + 1]; /* those with room */
} Survey;

static inline const WaterForm *
get_form (const Survey *survey, guint place)
{
  return &survey->space->forms.all[survey->state[place]];
}

static inline guint64
find_barred (const Survey *survey, WaterColour colour)
{
  return survey->standing != 0
             ? water_rules_find_barred (survey->space->gates.level, survey->standing, colour)
             : 0;
}

/* A home must take its colour from now on, and must have no key that pouring out would free. */
static void
heed_obstacles (Survey *survey)
{
  const WaterSpace *space = survey->space;
  const WaterLevel *level = space->gates.level;
  guint64 held = water_rules_find_held (level, survey->standing);

  survey->sources &= ~held;
  WATER_FOR_EACH (place, held)
    survey->givers[get_form (survey, place)->gives] &= ~held;

  survey->undecided &= ~water_gates_find_keyed (&space->gates, survey->standing) &
                       ~water_rules_find_closed (level, survey->standing);
  WATER_FOR_EACH (place, survey->undecided)
    {
      const WaterForm *form = get_form (survey, place);

      if ((form->room > 0 && (find_barred (survey, form->anchor) & WATER_BIT (place))) ||
          water_space_find_home (space, survey->state, form->anchor) < space->n_bottles)
        survey->undecided &= ~WATER_BIT (place);
    }
}

static void
take_survey (const WaterSpace *space, const WaterFormId *state, Survey *survey)
{
  guint64 standing = water_space_get_standing (space, state);
  guint64 pinned = water_gates_find_pinned (&space->gates, standing);
  guint last = G_MAXUINT; /* the form of the last place that is not pinned */

  *survey = (Survey){ space, state, standing, pinned };
  for (guint i = 0; i < space->n_bottles; i++)
    {
      const WaterForm *form = &space->forms.all[state[i]];
      guint64 distinct = (pinned >> i & 1) | (state[i] != last);

      last = pinned >> i & 1 ? last : state[i];
      survey->empty |= (distinct & (form->kind == WATER_FORM_EMPTY)) << i;
      survey->sources |= (distinct & (form->gives != WATER_EMPTY)) << i;
      survey->undecided |= (guint64) (form->lodging != 0) << i;
      survey->givers[form->gives] |= WATER_BIT (i);
      survey->anchors[form->anchor] |= WATER_BIT (i);
      survey->takers[form->takes] |= (guint64) (form->room > 0) << i;
    }
  if (standing != 0)
    heed_obstacles (survey);
}

static guint
count_staying (const Survey *survey, guint64 places, WaterColour colour)
{
  return water_space_count_staying (survey->space, survey->state, places, colour);
}

/* Whether a lodging shows that a new home of that @worth at @place need not be tried. */
static gboolean
is_outdone (const Survey *survey, guint place, WaterColour colour, guint worth)
{
  if (!survey->space->lodgings_could_serve || (survey->pinned & WATER_BIT (place)))
    return FALSE;
  WATER_FOR_EACH (other, survey->anchors[colour] & ~survey->pinned)
    if (get_form (survey, other)->kind == WATER_FORM_LODGING &&
        get_form (survey, other)->pieces >= worth)
      return TRUE;
  return FALSE;
}

static gboolean
is_fixed (const Survey *survey, guint place)
{
  return (survey->space->gates.fixed & WATER_BIT (place)) != 0;
}

static guint
list_decisions (const Survey *survey, guint place, WaterStep *steps)
{
  const WaterForm *form = get_form (survey, place);
  guint64 anchors = survey->anchors[form->anchor];
  guint staying = count_staying (survey, anchors, form->anchor), n_steps = 0;

  if (form->gives != WATER_EMPTY && !is_fixed (survey, place))
    steps[n_steps++] =
        (WaterStep){ place, place, WATER_STEP_LODGING,
                     staying - count_staying (survey, anchors & ~WATER_BIT (place), form->anchor) };
  if (!is_outdone (survey, place, form->anchor, form->worth))
    steps[n_steps++] = (WaterStep){ place, place, WATER_STEP_HOME, staying - form->worth };
  return n_steps;
}

static guint
measure_waste (const Survey *survey, guint from, guint to)
{
  const WaterSpace *space = survey->space;
  const WaterForm *all = space->forms.all;
  const WaterForm *source = get_form (survey, from), *target = get_form (survey, to);
  WaterFormId emptier = survey->state[from], fuller = survey->state[to];
  guint waste;

  water_forms_pour (&space->forms, &emptier, &fuller);
  waste = 1 + all[emptier].pieces + all[fuller].pieces - source->pieces - target->pieces;
  if (source->kind == WATER_FORM_PLAIN || all[fuller].kind == WATER_FORM_PLAIN)
    {
      guint64 anchors = survey->anchors[source->gives] | WATER_BIT (to);
      WaterFormId next[WATER_MAX_BOTTLES];

      memcpy (next, survey->state, space->n_bottles * sizeof *next);
      next[from] = emptier;
      next[to] = fuller;
      waste += count_staying (survey, anchors, source->gives) -
               water_space_count_staying (space, next, anchors, source->gives);
    }
  return waste;
}

/* The steps into an empty bottle, with the decision that would follow at once folded in. */
static guint
list_openings (const Survey *survey, guint from, guint to, WaterStep *steps)
{
  const WaterForms *forms = &survey->space->forms;
  const WaterForm *source = get_form (survey, from);
  WaterColour colour = source->gives;
  gboolean more_to_come =
      survey->givers[colour] != WATER_BIT (from) || forms->all[source->poured].gives == colour;

  /* That would only swap two bottles. */
  if (source->poured == survey->state[to] &&
      (survey->pinned & (WATER_BIT (from) | WATER_BIT (to))) == 0)
    return 0;

  if (source->kind != WATER_FORM_MIXED || !more_to_come || is_fixed (survey, to) ||
      forms->all[forms->opened[get_form (survey, to)->room][colour]].lodging == 0)
    {
      steps[0] = (WaterStep){ from, to, WATER_STEP_PLAIN, measure_waste (survey, from, to) };
      return 1;
    }

  steps[0] = (WaterStep){ from, to, WATER_STEP_LODGING, 1 };
  steps[1] = (WaterStep){ from, to, WATER_STEP_HOME,
                          count_staying (survey, survey->anchors[colour], colour) };
  return is_outdone (survey, to, colour, 1) ? 1 : 2;
}

guint
water_choices_list (const WaterSpace *space, const WaterFormId *state, WaterStep *steps)
{
  guint n_steps = 0;
  Survey survey;

  if (space->gates.hopeless)
    return 0;

  take_survey (space, state, &survey);
  WATER_FOR_EACH (place, survey.undecided)
    if (get_form (&survey, place)->room == 0 || is_fixed (&survey, place) ||
        (survey.givers[get_form (&survey, place)->anchor] & ~WATER_BIT (place)) != 0)
      return list_decisions (&survey, place, steps);

  WATER_FOR_EACH (from, survey.sources)
    {
      const WaterForm *source = get_form (&survey, from);
      guint64 open = ~find_barred (&survey, source->gives) & ~WATER_BIT (from);

      WATER_FOR_EACH (to, survey.takers[source->gives] & open)
        if (water_forms_measure_pour (&space->forms, source, get_form (&survey, to)) > 0)
          steps[n_steps++] =
              (WaterStep){ from, to, WATER_STEP_PLAIN, measure_waste (&survey, from, to) };
      WATER_FOR_EACH (to, survey.empty & open)
        if (water_forms_measure_pour (&space->forms, source, get_form (&survey, to)) > 0)
          n_steps += list_openings (&survey, from, to, steps + n_steps);
    }
  return n_steps;
}

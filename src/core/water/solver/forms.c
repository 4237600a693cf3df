#include "core/water/solver/forms.h"

/* The traits under which a colour may be given a home bottle. The comment that opens space.c says
 * why. */
#define HOMES_HOLD_FOR                                                                             \
  (WATER_TRAIT_WATER | WATER_TRAIT_BALL | WATER_TRAIT_WHOLE_POURS | WATER_TRAIT_MIXED_SIZES |      \
   WATER_TRAIT_SHARED_COLOURS | WATER_TRAITS_OF_OBSTACLES)

/* Forms that differ only in the length of the top run are a family, and are numbered in a row. */
typedef struct
{
  WaterForms *forms;
  GArray *all;
  GHashTable *families; /* the first member's bottle, to its number */
  WaterFormId empty[WATER_MAX_LAYERS + 1];
  guint origin;
} Builder;

static guint
hash_bottle (gconstpointer data)
{
  const WaterBottle *bottle = data;
  guint hash = bottle->capacity;

  for (guint i = 0; i < bottle->height; i++)
    hash = hash * 61 + bottle->layers[i];
  return hash;
}

static gboolean
bottles_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (WaterBottle)) == 0;
}

static WaterBottle
take_layers (WaterRule rule, WaterBottle bottle, guint amount)
{
  water_rules_take (rule, &bottle, amount);
  return bottle;
}

/* All but the links to other forms. */
static WaterForm
describe (const WaterForms *forms, const WaterBottle *bottle, WaterFormKind kind)
{
  gboolean balls = forms->rule == WATER_RULE_BALL;
  guint spout = water_rules_find_spout (forms->rule, bottle);
  WaterForm form = {
    .kind = kind,
    .room = bottle->capacity - bottle->height,
    .gives = bottle->layers[spout],
    .takes = bottle->layers[bottle->height - 1],
    .run = water_rules_measure_run (forms->rule, bottle),
    .offer = water_rules_measure_offer (forms->rule, bottle),
    .sorted = water_rules_is_bottle_sorted (bottle) &&
              water_inventory_can_end_in (&forms->inventory, bottle->layers[0], bottle->capacity),
    .complete = water_rules_is_complete (bottle, forms->usual_capacity),
    .anchor = bottle->layers[bottle->height - 1 - spout],
    .bottle = *bottle,
  };

  if (forms->corks && form.complete)
    form.gives = WATER_EMPTY;
  for (guint i = 0; i < bottle->height; i++)
    {
      form.runs += i == 0 || bottle->layers[i] != bottle->layers[i - 1];
      form.colours |= (guint64) 1 << bottle->layers[i];
    }
  form.pieces = balls ? bottle->height : form.runs;
  if (kind != WATER_FORM_LODGING &&
      water_inventory_can_end_in (&forms->inventory, form.anchor, bottle->capacity))
    form.worth = balls ? water_rules_measure_run (WATER_RULE_DRAIN, bottle) : 1;
  return form;
}

static WaterFormId
append (Builder *builder, WaterForm form)
{
  g_array_append_val (builder->all, form);
  return builder->all->len - 1;
}

/* Adds the family of one colour in a bottle of its own, and returns its first member. */
static WaterFormId
add_single (
    Builder *builder, guint capacity, WaterColour colour, WaterFormKind kind, WaterFormId lodging)
{
  WaterFormId first = builder->all->len;
  WaterBottle bottle = { capacity };

  while (bottle.height < MIN (capacity, builder->forms->inventory.layers[colour]))
    {
      WaterForm form;

      bottle.layers[bottle.height++] = colour;
      form = describe (builder->forms, &bottle, kind);
      form.less = bottle.height > 1 ? builder->all->len - 1 : builder->empty[capacity];
      form.poured = form.offer < bottle.height ? form.less : builder->empty[capacity];
      form.lodging = lodging != 0 ? lodging + bottle.height - 1 : 0;
      append (builder, form);
    }
  return first;
}

static void
add_singles (Builder *builder, guint capacity)
{
  WaterForms *forms = builder->forms;

  builder->empty[capacity] = append (
      builder, (WaterForm){ WATER_FORM_EMPTY, capacity, .sorted = TRUE, .bottle = { capacity } });
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    {
      WaterFormId lodging = 0;

      if ((forms->homing >> colour & 1) != 0 && capacity == forms->inventory.layers[colour])
        lodging = add_single (builder, capacity, colour, WATER_FORM_LODGING, 0);
      forms->opened[capacity][colour] =
          add_single (builder, capacity, colour, WATER_FORM_PLAIN, lodging);
    }
}

/* The form of a starting bottle, or of what pouring leaves of one. */
static WaterFormId
find_form (Builder *builder, WaterBottle bottle)
{
  const WaterForms *forms = builder->forms;
  WaterBottle member;
  WaterColour colour;
  gpointer known;
  guint run, first, last;

  if (bottle.height == 0)
    return builder->empty[bottle.capacity];

  colour = bottle.layers[bottle.height - 1];
  run = water_rules_measure_run (WATER_RULE_WATER, &bottle);
  if (run == bottle.height)
    return forms->opened[bottle.capacity][colour] + run - 1;

  member = take_layers (WATER_RULE_WATER, bottle, run - 1);
  if (g_hash_table_lookup_extended (builder->families, &member, NULL, &known))
    return GPOINTER_TO_UINT (known) + run - 1;

  first = builder->all->len;
  last = first + member.capacity - member.height;
  g_hash_table_insert (builder->families, g_memdup2 (&member, sizeof member),
                       GUINT_TO_POINTER (first));
  g_array_set_size (builder->all, last + 1);
  for (guint id = first; id <= last; id++)
    {
      WaterForm form = describe (forms, &member, WATER_FORM_MIXED);

      form.origin = builder->origin;
      form.less = find_form (builder, take_layers (forms->rule, member, 1));
      form.poured = find_form (builder, take_layers (forms->rule, member, form.offer));
      g_array_index (builder->all, WaterForm, id) = form;
      if (id < last)
        member.layers[member.height++] = colour;
    }
  return first + run - 1;
}

static void
add_home (Builder *builder, WaterColour colour)
{
  WaterForms *forms = builder->forms;
  guint layers = forms->inventory.layers[colour];
  WaterForm home = { WATER_FORM_HOME, .sorted = TRUE, .anchor = colour,
                     .bottle = { layers, layers } };

  memset (home.bottle.layers, colour, layers);
  home.complete = water_rules_is_complete (&home.bottle, forms->usual_capacity);
  forms->homing |= WATER_BIT (colour);
  forms->home[colour] = append (builder, home);
}

void
water_forms_init (WaterForms *self, const WaterLevel *level, gboolean homes)
{
  g_autoptr (GHashTable) families =
      g_hash_table_new_full (hash_bottle, bottles_equal, g_free, NULL);
  Builder builder = { self, g_array_sized_new (FALSE, FALSE, sizeof (WaterForm), 256), families };
  const WaterInventory *inventory = &self->inventory;

  *self = (WaterForms){ level->rule, level->whole_pours, water_rules_has_corks (level),
                        water_level_usual_capacity (level) };
  water_inventory_init (&self->inventory, level);

  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    if (homes && water_inventory_has_only (inventory, HOMES_HOLD_FOR) &&
        water_inventory_count_final_bottles (inventory, colour) == 1)
      add_home (&builder, colour);

  for (guint capacity = 1; capacity <= WATER_MAX_LAYERS; capacity++)
    if (inventory->bottles[capacity] > 0)
      add_singles (&builder, capacity);

  for (; builder.origin < level->n_bottles; builder.origin++)
    {
      /* With one bottle of each colour there are few twins, and the digger must tell them apart. */
      if ((inventory->traits & (WATER_TRAIT_MIXED_SIZES | WATER_TRAIT_SHARED_COLOURS)) == 0)
        g_hash_table_remove_all (families);
      self->start[builder.origin] = find_form (&builder, level->bottles[builder.origin]);
    }

  g_assert (builder.all->len <= G_MAXUINT16);
  self->all = (WaterForm *) g_array_free (builder.all, FALSE);
}

void
water_forms_clear (WaterForms *self)
{
  g_free (self->all);
}

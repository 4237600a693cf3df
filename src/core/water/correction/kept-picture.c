#include "core/water/correction/kept-picture.h"

#include "core/base/json.h"
#include "core/water/correction/reframe.h"
#include "core/water/document/document.h"

#include <math.h>

#define NUMBERS_A_BOX 4

static const char *const step_names[SOLVENT_PIXELS_N_ACTIONS] = {
  [SOLVENT_PIXELS_TURN] = "turn",
  [SOLVENT_PIXELS_CROP] = "crop",
  [SOLVENT_PIXELS_SHRINK] = "shrink",
  [SOLVENT_PIXELS_STRAIGHTEN] = "straighten",
};

static const guint step_lengths[SOLVENT_PIXELS_N_ACTIONS] = {
  [SOLVENT_PIXELS_TURN] = 1,
  [SOLVENT_PIXELS_CROP] = 4,
  [SOLVENT_PIXELS_SHRINK] = 1,
  [SOLVENT_PIXELS_STRAIGHTEN] = 9,
};

static void
write_steps (const SolventPixels *picture, JsonObject *marks)
{
  JsonArray *steps = json_array_new ();

  for (guint i = 0; i < picture->n_steps; i++)
    {
      const SolventPixelsStep *step = &picture->steps[i];
      JsonObject *object = json_object_new ();
      JsonArray *numbers = json_array_new ();

      for (guint j = 0; j < step_lengths[step->action]; j++)
        json_array_add_double_element (numbers, step->numbers[j]);
      json_object_set_array_member (object, step_names[step->action], numbers);
      json_array_add_object_element (steps, object);
    }
  json_object_set_array_member (marks, "steps", steps);
  json_object_set_int_member (marks, "width", picture->width);
  json_object_set_int_member (marks, "height", picture->height);
}

const SolventPixels *
water_kept_picture_lend (gconstpointer content, JsonObject *marks)
{
  const WaterDocument *document = content;
  JsonArray *numbers;

  if (document->picture.pixels == NULL)
    return NULL;
  json_object_set_array_member (marks, "boxes", numbers = json_array_new ());
  for (guint i = 0; i < document->level.n_bottles; i++)
    {
      json_array_add_int_element (numbers, document->picture.boxes[i].x);
      json_array_add_int_element (numbers, document->picture.boxes[i].y);
      json_array_add_int_element (numbers, document->picture.boxes[i].width);
      json_array_add_int_element (numbers, document->picture.boxes[i].height);
    }
  json_object_set_boolean_member (marks, "unread", document->picture.unread);
  if (document->picture.pixels->n_steps > 0)
    write_steps (document->picture.pixels, marks);
  return document->picture.pixels;
}

static gboolean
read_number (JsonNode *node, double *number)
{
  GType type = json_node_get_value_type (node);

  if (type != G_TYPE_DOUBLE && type != G_TYPE_INT64)
    return FALSE;
  *number = json_node_get_double (node);
  return isfinite (*number);
}

static gboolean
read_step (JsonNode *node, SolventPixelsStep *step)
{
  for (int action = 0; JSON_NODE_HOLDS_OBJECT (node) && action < SOLVENT_PIXELS_N_ACTIONS; action++)
    {
      JsonArray *numbers =
          solvent_json_get_array (json_node_get_object (node), step_names[action], NULL);

      if (numbers == NULL || json_array_get_length (numbers) != step_lengths[action])
        continue;
      *step = (SolventPixelsStep){ action };
      for (guint i = 0; i < step_lengths[action]; i++)
        if (!read_number (json_array_get_element (numbers, i), &step->numbers[i]))
          return FALSE;
      return TRUE;
    }
  return FALSE;
}

/* The picture in which the boxes were found, made again from @original. NULL where the steps are
 * damaged, or lead to a picture of another size. */
static SolventPixels *
repeat_steps (SolventPixels *original, JsonObject *marks)
{
  g_autoptr (SolventPixels) picture = solvent_pixels_ref (original);
  JsonArray *steps = solvent_json_get_array (marks, "steps", NULL);
  gint64 size;

  if (!json_object_has_member (marks, "steps"))
    return g_steal_pointer (&picture);
  for (guint i = 0; steps != NULL && i < json_array_get_length (steps); i++)
    {
      g_autoptr (SolventPixels) before = g_steal_pointer (&picture);
      SolventPixelsStep step;

      if (!read_step (json_array_get_element (steps, i), &step) ||
          (picture = water_reframe_repeat (before, &step)) == NULL)
        return NULL;
    }
  if (steps == NULL ||
      !solvent_json_get_int (marks, "width", picture->width, picture->width, &size, NULL) ||
      !solvent_json_get_int (marks, "height", picture->height, picture->height, &size, NULL))
    return NULL;
  return g_steal_pointer (&picture);
}

/* Leaves the boxes as they are where @marks are damaged. */
static void
read_boxes (WaterDocument *document, JsonObject *marks)
{
  JsonArray *numbers = solvent_json_get_array (marks, "boxes", NULL);
  gint64 side = MAX (document->picture.pixels->width, document->picture.pixels->height);
  WaterBox boxes[WATER_MAX_BOTTLES] = { 0 };

  if (numbers == NULL ||
      json_array_get_length (numbers) != NUMBERS_A_BOX * document->level.n_bottles)
    return;
  for (guint i = 0; i < document->level.n_bottles; i++)
    {
      gint64 box[NUMBERS_A_BOX];

      for (guint j = 0; j < NUMBERS_A_BOX; j++)
        if (!solvent_json_as_int (json_array_get_element (numbers, NUMBERS_A_BOX * i + j), "boxes",
                                  -side, side, &box[j], NULL))
          return;
      boxes[i] = (WaterBox){ (int) box[0], (int) box[1], (int) box[2], (int) box[3] };
    }
  memcpy (document->picture.boxes, boxes, sizeof boxes);
}

void
water_kept_picture_restore (gpointer content, SolventPixels *pixels, JsonObject *marks)
{
  WaterDocument *document = content;
  gboolean unread = TRUE; /* without the key, a blank level stands for a picture with none */

  document->picture.pixels = repeat_steps (pixels, marks);
  if (document->picture.pixels != NULL)
    read_boxes (document, marks);
  else
    document->picture.pixels = solvent_pixels_ref (pixels);
  solvent_json_get_boolean (marks, "unread", &unread, NULL);
  document->picture.unread = unread && water_document_is_blank (document);
}

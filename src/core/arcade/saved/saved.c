#include "core/arcade/saved/saved.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/intcode/machine/numbers.h"

#include <glib/gi18n.h>

/* For -1, 0 and 1. */
#define JOYSTICK_LETTERS "L.R"

static const char *const wiring_names[] = {
  [ARCADE_WIRING_DEMO] = "demo",
  [ARCADE_WIRING_PLAY] = "play",
  [ARCADE_WIRING_CONSOLE] = "console",
};

static gboolean
fail_in (const char *key, const char *cause, GError **error)
{
  return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, "“%s”: %s", key, cause);
}

static gboolean
check_count (const char *key, gsize count, int most, GError **error)
{
  return count <= (gsize) most ||
         solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE, _ ("“%s” may hold at most %d entries"),
                            key, most);
}

static gboolean
read_wiring (ArcadeDocument *self, JsonObject *object, const char *key, GError **error)
{
  const char *name = solvent_json_get_string (object, key, error);

  if (name == NULL)
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (wiring_names); i++)
    if (g_str_equal (name, wiring_names[i]))
      {
        self->wiring = i;
        return self->has_wiring = TRUE;
      }
  return fail_in (key, _ ("This must be “play”, “demo” or “console”"), error);
}

static gboolean
read_joystick (ArcadeDocument *self, JsonObject *object, const char *key, GError **error)
{
  const char *letters = solvent_json_get_string (object, key, error);

  if (letters == NULL || !check_count (key, strlen (letters), ARCADE_MAX_INPUTS, error))
    return FALSE;
  if (letters[strspn (letters, JOYSTICK_LETTERS)] != '\0')
    return fail_in (key, _ ("Each frame must be “L”, “R” or “.”"), error);
  for (; *letters != '\0'; letters++)
    {
      gint64 input = (*letters == 'R') - (*letters == 'L');

      arcade_inputs_splice (&self->inputs, self->inputs.count, &input, 1);
    }
  return TRUE;
}

static gboolean
read_input (ArcadeDocument *self, JsonObject *object, const char *key, GError **error)
{
  const char *text = solvent_json_get_string (object, key, error);
  g_autoptr (GArray) numbers = NULL;

  if (text == NULL)
    return FALSE;
  if (self->inputs.count > 0)
    return fail_in (key, _ ("A file cannot have both this and “joystick”"), error);
  numbers = intcode_numbers_parse (text, error);
  if (numbers == NULL)
    {
      g_prefix_error (error, "“%s”: ", key);
      return FALSE;
    }
  if (!check_count (key, numbers->len, ARCADE_MAX_INPUTS, error))
    return FALSE;
  arcade_inputs_splice (&self->inputs, 0, (const gint64 *) numbers->data, numbers->len);
  return TRUE;
}

static gboolean
read_edits (ArcadeDocument *self, JsonObject *object, const char *key, GError **error)
{
  JsonArray *edits = solvent_json_get_array (object, key, error);
  gint64 step = 0, address, value;

  if (edits == NULL || !check_count (key, json_array_get_length (edits), ARCADE_MAX_EDITS, error))
    return FALSE;
  for (guint i = 0; i < json_array_get_length (edits); i++)
    {
      JsonNode *node = json_array_get_element (edits, i);
      JsonObject *edit = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
      const char *text;

      if (edit == NULL)
        return fail_in (key, _ ("Each edit must be an object"), error);
      if (!solvent_json_get_int (edit, "step", step, G_MAXINT64, &step, error) ||
          !solvent_json_get_int (edit, "address", 0, INTCODE_ADDRESS_LIMIT - 1, &address, error) ||
          (text = solvent_json_get_string (edit, "value", error)) == NULL)
        return FALSE;
      if (!g_ascii_string_to_signed (text, 10, G_MININT64, G_MAXINT64, &value, NULL))
        return fail_in (key, _ ("Each value must be a whole number that fits in 64 bits"), error);
      g_array_append_vals (self->edits, &(ArcadeEdit){ step, address, value }, 1);
    }
  return TRUE;
}

static gboolean
read_frame (ArcadeDocument *self, JsonObject *object, const char *key, GError **error)
{
  return solvent_json_get_int (object, key, 0, self->inputs.count, (gint64 *) &self->frame, error);
}

static gboolean
read_step (ArcadeDocument *self, JsonObject *object, const char *key, GError **error)
{
  self->has_step = TRUE;
  return solvent_json_get_int (object, key, 0, G_MAXINT64, (gint64 *) &self->step, error);
}

static gboolean
read_marks (ArcadeDocument *self, JsonObject *object, const char *key, GError **error)
{
  GArray *marks = g_str_equal (key, "breakpoints") ? self->breakpoints : self->watchpoints;
  JsonArray *array = solvent_json_get_array (object, key, error);
  gint64 address;

  if (array == NULL || !check_count (key, json_array_get_length (array), ARCADE_MAX_MARKS, error))
    return FALSE;
  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      if (!solvent_json_as_int (json_array_get_element (array, i), key, 0,
                                INTCODE_ADDRESS_LIMIT - 1, &address, error))
        return FALSE;
      arcade_document_marks_set (marks, address, TRUE);
    }
  return TRUE;
}

static gboolean
read_ascii (ArcadeDocument *self, JsonObject *object, const char *key, GError **error)
{
  return solvent_json_get_boolean (object, key, &self->ascii, error);
}

static gboolean
read_names (ArcadeDocument *self, JsonObject *object, const char *key, GError **error)
{
  JsonObject *names = solvent_json_get_object (object, key, error);
  g_autoptr (GList) members = names != NULL ? json_object_get_members (names) : NULL;
  gint64 address;

  for (const GList *member = members; member != NULL; member = member->next)
    if (!solvent_json_as_int (json_object_get_member (names, member->data), key, 0,
                              INTCODE_ADDRESS_LIMIT - 1, &address, error))
      return FALSE;
    else if (!intcode_names_add (self->names, address, member->data, error))
      {
        g_prefix_error (error, "“%s”: ", key);
        return FALSE;
      }
  return names != NULL;
}

ArcadeDocument *
arcade_saved_read (JsonObject *object, GError **error)
{
  static const struct
  {
    const char *key;
    gboolean (*read) (ArcadeDocument *self, JsonObject *object, const char *key, GError **error);
  } optional[] = {
    { "mode", read_wiring },       { "joystick", read_joystick }, { "input", read_input },
    { "edits", read_edits },       { "frame", read_frame },       { "step", read_step },
    { "breakpoints", read_marks }, { "watchpoints", read_marks }, { "ascii", read_ascii },
    { "names", read_names },
  };
  const char *text = solvent_json_get_string (object, "program", error);
  g_autoptr (IntcodeProgram) program = NULL;
  g_autoptr (ArcadeDocument) self = NULL;

  if (text == NULL)
    return NULL;
  program = intcode_program_parse (text, error);
  if (program == NULL)
    {
      g_prefix_error (error, "“program”: ");
      return NULL;
    }

  self = arcade_document_new (program);
  for (gsize i = 0; i < G_N_ELEMENTS (optional); i++)
    if (json_object_has_member (object, optional[i].key) &&
        !optional[i].read (self, object, optional[i].key, error))
      return NULL;
  return g_steal_pointer (&self);
}

/* Numbers go in a string, since JSON limits both how many there are and how large. */
static void
write_numbers (JsonObject *object, const char *key, const gint64 *numbers, gsize count)
{
  g_autofree char *text = intcode_numbers_to_text (numbers, count);

  json_object_set_string_member (object, key, text);
}

static void
write_inputs (JsonObject *object, const ArcadeDocument *self)
{
  const gint64 *inputs = self->inputs.values;
  g_autoptr (GString) letters = g_string_new (NULL);

  for (guint i = 0; i < self->inputs.count && inputs[i] >= -1 && inputs[i] <= 1; i++)
    g_string_append_c (letters, JOYSTICK_LETTERS[inputs[i] + 1]);

  if (self->wiring == ARCADE_WIRING_CONSOLE || letters->len < self->inputs.count)
    write_numbers (object, "input", inputs, self->inputs.count);
  else
    json_object_set_string_member (object, "joystick", letters->str);
}

static void
write_edits (JsonObject *object, GArray *edits)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < edits->len; i++)
    {
      const ArcadeEdit *edit = &g_array_index (edits, ArcadeEdit, i);
      JsonObject *entry = json_object_new ();

      json_object_set_int_member (entry, "step", edit->step);
      json_object_set_int_member (entry, "address", edit->address);
      write_numbers (entry, "value", &edit->value, 1);
      json_array_add_object_element (array, entry);
    }
  json_object_set_array_member (object, "edits", array);
}

static void
write_marks (JsonObject *object, const char *key, GArray *marks)
{
  JsonArray *array;

  if (marks->len == 0)
    return;
  array = json_array_new ();
  for (guint i = 0; i < marks->len; i++)
    json_array_add_int_element (array, g_array_index (marks, guint, i));
  json_object_set_array_member (object, key, array);
}

static void
write_names (JsonObject *object, const GPtrArray *list)
{
  JsonObject *names = json_object_new ();

  for (guint i = 0; i < list->len; i++)
    {
      const IntcodeName *entry = list->pdata[i];

      json_object_set_int_member (names, entry->name, entry->address);
    }
  json_object_set_object_member (object, "names", names);
}

void
arcade_saved_write (const ArcadeDocument *self, JsonObject *object)
{
  write_numbers (object, "program", self->program->words, self->program->length);
  if (self->has_wiring)
    json_object_set_string_member (object, "mode", wiring_names[self->wiring]);
  write_inputs (object, self);
  if (self->edits->len > 0)
    write_edits (object, self->edits);
  json_object_set_int_member (object, "frame", self->frame);
  if (self->has_step)
    json_object_set_int_member (object, "step", self->step);
  write_marks (object, "breakpoints", self->breakpoints);
  write_marks (object, "watchpoints", self->watchpoints);
  if (self->ascii)
    json_object_set_boolean_member (object, "ascii", TRUE);
  if (self->names->list->len > 0)
    write_names (object, self->names->list);
}

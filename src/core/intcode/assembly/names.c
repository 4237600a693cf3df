#include "core/intcode/assembly/names.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/intcode/assembly/source.h"

#include <glib/gi18n.h>

static void
name_free (gpointer data)
{
  g_free (((IntcodeName *) data)->name);
  g_free (data);
}

IntcodeNames *
intcode_names_new (void)
{
  IntcodeNames *self = g_atomic_rc_box_new (IntcodeNames);

  self->list = g_ptr_array_new_with_free_func (name_free);
  self->addresses = g_hash_table_new (g_str_hash, g_str_equal);
  return self;
}

IntcodeNames *
intcode_names_ref (IntcodeNames *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
names_clear (gpointer data)
{
  IntcodeNames *self = data;

  g_hash_table_unref (self->addresses);
  g_ptr_array_unref (self->list);
}

void
intcode_names_unref (IntcodeNames *self)
{
  g_atomic_rc_box_release_full (self, names_clear);
}

static const IntcodeName *
nth (const IntcodeNames *self, guint index)
{
  return self->list->pdata[index];
}

static guint
count_below (const IntcodeNames *self, gsize address)
{
  guint low = 0, high = self->list->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if ((gsize) nth (self, middle)->address < address)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static gboolean
is_name (const char *text)
{
  IntcodeSource source = { .text = text, .next = text };
  g_autofree char *name = intcode_source_accept_name (&source);

  return g_strcmp0 (name, text) == 0 && strlen (text) <= INTCODE_LONGEST_NAME &&
         g_ascii_strcasecmp (text, "rb") != 0;
}

gboolean
intcode_names_add (IntcodeNames *self, gsize address, const char *name, GError **error)
{
  const gint64 *owner = g_hash_table_lookup (self->addresses, name);
  IntcodeName *entry;

  if (!is_name (name))
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("A name has up to %d letters, digits, “_” and “.”. It cannot "
                                 "start with a digit, or be “rb”"),
                              INTCODE_LONGEST_NAME);
  if (owner != NULL)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("“%s” already names address %lld"),
                              name, (long long) *owner);
  if (self->list->len == INTCODE_MAX_NAMES)
    return solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                              _ ("A program may have at most %d names"), INTCODE_MAX_NAMES);

  entry = g_new (IntcodeName, 1);
  *entry = (IntcodeName){ (gint64) address, g_strdup (name) };
  g_ptr_array_insert (self->list, (int) count_below (self, address + 1), entry);
  g_hash_table_insert (self->addresses, entry->name, &entry->address);
  return TRUE;
}

IntcodeNames *
intcode_names_rename (const IntcodeNames *self, gsize address, const char *name, GError **error)
{
  g_autoptr (IntcodeNames) copy = intcode_names_new ();

  for (guint i = 0; i < self->list->len; i++)
    if ((gsize) nth (self, i)->address != address)
      intcode_names_add (copy, nth (self, i)->address, nth (self, i)->name, NULL);
  if (*name != '\0' && !intcode_names_add (copy, address, name, error))
    return NULL;
  return g_steal_pointer (&copy);
}

const char *
intcode_names_get (const IntcodeNames *self, gsize address)
{
  guint index = count_below (self, address);

  if (index == self->list->len || (gsize) nth (self, index)->address != address)
    return NULL;
  return nth (self, index)->name;
}

char *
intcode_names_describe (const IntcodeNames *self, gsize address)
{
  const char *name = intcode_names_get (self, address);

  return name != NULL ? g_strdup_printf ("%zu (%s)", address, name)
                      : g_strdup_printf ("%zu", address);
}

static gboolean
read_address (const IntcodeNames *self, const char *text, gsize *address, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  IntcodeSource source = { .text = valid, .next = valid, .symbols = self->addresses };
  g_autofree char *excerpt = NULL;
  gint64 value = -1;

  /* The disassembler's own labels, such as "L393". */
  if (intcode_source_peek (&source) == 'L' && g_ascii_isdigit (source.next[1]))
    {
      IntcodeSource ahead = source;
      g_autofree char *label = intcode_source_accept_name (&ahead);

      source.next += !g_hash_table_contains (self->addresses, label);
    }
  if (intcode_source_read_expression (&source, TRUE, &value) && *source.next == '\0' &&
      value >= 0 && value < INTCODE_ADDRESS_LIMIT)
    {
      *address = value;
      return TRUE;
    }
  excerpt = solvent_text_excerpt (valid, valid + strlen (valid));
  return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                            _ ("“%s” is neither an address from 0 to %d nor the name of one"),
                            excerpt, INTCODE_ADDRESS_LIMIT - 1);
}

gboolean
intcode_names_read_range (
    const IntcodeNames *self, const char *text, gsize *first, gsize *count, GError **error)
{
  const char *dots = strstr (text, "..");
  g_autofree char *start = dots != NULL ? g_strndup (text, dots - text) : g_strdup (text);
  gsize last = 0;

  if (!read_address (self, start, first, error) ||
      !read_address (self, dots != NULL ? dots + 2 : text, &last, error))
    return FALSE;
  if (last < *first)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("A range cannot end before it starts"));
  *count = last - *first + 1;
  return TRUE;
}

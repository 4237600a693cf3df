/* GLib converts, but has to be told from what. The libraries that guess do not serve: uchardet and
 * libmagic miss UTF-16 without a byte order mark, and ICU goes by the statistics of prose, so it
 * takes some short Windows-1252 texts for Latin-2 or UTF-16. */
#include "core/base/encoding.h"

static gboolean
starts_with (const char *data, gsize size, const char *mark, gsize mark_size)
{
  return size >= mark_size && memcmp (data, mark, mark_size) == 0;
}

/* Of bytes that are not UTF-8. Puzzles start with ASCII, so UTF-16 shows even without a mark. */
static const char *
name_encoding (const char *data, gsize size)
{
  if (starts_with (data, size, "\xff\xfe\0\0", 4) || starts_with (data, size, "\0\0\xfe\xff", 4))
    return data[0] != '\0' ? "UTF-32LE" : "UTF-32BE";
  if (starts_with (data, size, "\xff\xfe", 2) || (size >= 2 && data[1] == '\0'))
    return "UTF-16LE";
  if (starts_with (data, size, "\xfe\xff", 2) || data[0] == '\0')
    return "UTF-16BE";
  return "WINDOWS-1252";
}

char *
solvent_encoding_to_utf8 (GBytes *bytes)
{
  gsize size, length = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text = NULL;

  if (size == 0 || g_utf8_validate_len (data, size, NULL))
    return g_strndup (size > 0 ? data : "", size);

  text = g_convert (data, (gssize) size, "UTF-8", name_encoding (data, size), NULL, &length, NULL);
  return text != NULL && g_utf8_validate_len (text, length, NULL) ? g_steal_pointer (&text) : NULL;
}

#include "core/document/inbox.h"

#define ATTRIBUTES "standard::name,standard::type,standard::size,time::modified,time::modified-usec"

/* Both sets hold stamps: a file's name, size and time. One that has been dealt with is never
 * forgotten, so a phone that is unplugged and plugged in again brings nothing new. */
struct _SolventInbox
{
  GFile *folder;
  GHashTable *dealt_with;
  GHashTable *waiting; /* first seen in the last look; NULL before there has been one */
};

static GHashTable *
stamps_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

SolventInbox *
solvent_inbox_new (GFile *folder)
{
  SolventInbox *self = g_atomic_rc_box_new0 (SolventInbox);

  self->folder = g_object_ref (folder);
  self->dealt_with = stamps_new ();
  return self;
}

SolventInbox *
solvent_inbox_ref (SolventInbox *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
inbox_clear (gpointer data)
{
  SolventInbox *self = data;

  g_object_unref (self->folder);
  g_hash_table_unref (self->dealt_with);
  g_clear_pointer (&self->waiting, g_hash_table_unref);
}

void
solvent_inbox_unref (SolventInbox *self)
{
  g_atomic_rc_box_release_full (self, inbox_clear);
}

/* Going by the name spares reading videos, and files on their way, such as "shot.png.part". */
static gboolean
is_picture (GFileInfo *info)
{
  static const char *const endings[] = { ".png", ".jpg", ".jpeg", ".webp", ".heic", NULL };
  g_autofree char *name = g_ascii_strdown (g_file_info_get_name (info), -1);
  const char *ending = strrchr (name, '.');

  return g_file_info_get_attribute_uint32 (info, "standard::type") == G_FILE_TYPE_REGULAR &&
         name[0] != '.' && ending != NULL && g_strv_contains (endings, ending);
}

static guint64
time_of (GFileInfo *info)
{
  return g_file_info_get_attribute_uint64 (info, "time::modified") * G_USEC_PER_SEC +
         g_file_info_get_attribute_uint32 (info, "time::modified-usec");
}

static int
compare_times (gconstpointer one, gconstpointer other)
{
  GFileInfo *a = *(GFileInfo *const *) one, *b = *(GFileInfo *const *) other;

  if (time_of (a) != time_of (b))
    return time_of (a) < time_of (b) ? -1 : 1;
  return strcmp (g_file_info_get_name (a), g_file_info_get_name (b));
}

static GPtrArray *
list_pictures (GFile *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileEnumerator) files =
      g_file_enumerate_children (folder, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, cancellable, error);
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (g_object_unref);
  GFileInfo *info;

  while (files != NULL && g_file_enumerator_iterate (files, &info, NULL, cancellable, error))
    {
      if (info == NULL)
        return g_steal_pointer (&pictures);
      if (is_picture (info))
        g_ptr_array_add (pictures, g_object_ref (info));
    }
  return NULL;
}

GPtrArray *
solvent_inbox_look (SolventInbox *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) pictures = list_pictures (self->folder, cancellable, error);
  g_autoptr (GPtrArray) settled = g_ptr_array_new ();
  g_autoptr (GHashTable) waited = NULL;
  GPtrArray *files;

  if (pictures == NULL)
    return NULL;
  waited = self->waiting;
  self->waiting = stamps_new ();
  for (guint i = 0; i < pictures->len; i++)
    {
      GFileInfo *info = pictures->pdata[i];
      char *stamp = g_strdup_printf (
          "%s/%" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT, g_file_info_get_name (info),
          g_file_info_get_attribute_uint64 (info, "standard::size"), time_of (info));
      gboolean is_old = waited == NULL || g_hash_table_contains (self->dealt_with, stamp);
      gboolean has_settled = !is_old && g_hash_table_contains (waited, stamp);

      if (has_settled)
        g_ptr_array_add (settled, info);
      g_hash_table_add (is_old || has_settled ? self->dealt_with : self->waiting, stamp);
    }

  g_ptr_array_sort (settled, compare_times);
  files = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = settled->len - MIN (settled->len, SOLVENT_INBOX_MOST_AT_ONCE); i < settled->len;
       i++)
    g_ptr_array_add (files,
                     g_file_get_child (self->folder, g_file_info_get_name (settled->pdata[i])));
  return files;
}

#include "core/document/folder-scan.h"

#include "core/base/file.h"

#define ATTRIBUTES "standard::name,standard::type,standard::size,time::modified,time::modified-usec"

#define PAUSE_MILLISECONDS 700
/* A large or distant folder is looked at less often: the pause is this many times the listing. */
#define PAUSE_FACTOR 20
#define LONGEST_PAUSE_MILLISECONDS 10000

/* A stamp is a file's name, size and time, and tells only that the file may have changed: some
 * programs set the time after writing, or touch every file. The content decides. Nothing is ever
 * forgotten, so a phone that is unplugged and plugged in again brings nothing new. */
struct _SolventFolderScan
{
  GStrv endings;
  GHashTable *dealt_with; /* stamps */
  GHashTable *waiting;    /* stamps first seen in the last look; NULL before there has been one */
  GHashTable *contents;   /* the checksums of the files that were read */
  /* A folder may hold thousands of pictures, too many to read. Those are known by their size with
   * their name, which outlasts a touch, and with their time, which outlasts renaming. */
  GHashTable *unread;
  guint pause;
};

static GHashTable *
set_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

SolventFolderScan *
solvent_folder_scan_new (const char *const *endings)
{
  SolventFolderScan *self = g_atomic_rc_box_new0 (SolventFolderScan);

  self->endings = g_strdupv ((GStrv) endings);
  self->dealt_with = set_new ();
  self->contents = set_new ();
  self->unread = set_new ();
  self->pause = PAUSE_MILLISECONDS;
  return self;
}

SolventFolderScan *
solvent_folder_scan_ref (SolventFolderScan *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
folder_scan_clear (gpointer data)
{
  SolventFolderScan *self = data;

  g_strfreev (self->endings);
  g_hash_table_unref (self->contents);
  g_hash_table_unref (self->unread);
  g_hash_table_unref (self->dealt_with);
  g_clear_pointer (&self->waiting, g_hash_table_unref);
}

void
solvent_folder_scan_unref (SolventFolderScan *self)
{
  g_atomic_rc_box_release_full (self, folder_scan_clear);
}

/* Going by the name spares reading videos, and files on their way, such as "shot.png.part". */
static gboolean
is_picture (const SolventFolderScan *self, GFileInfo *info)
{
  g_autofree char *name = g_ascii_strdown (g_file_info_get_name (info), -1);
  const char *ending = strrchr (name, '.');

  return g_file_info_get_attribute_uint32 (info, "standard::type") == G_FILE_TYPE_REGULAR &&
         name[0] != '.' && ending != NULL &&
         g_strv_contains ((const char *const *) self->endings, ending + 1);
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
list_pictures (const SolventFolderScan *self,
               GFile *folder,
               GCancellable *cancellable,
               GError **error)
{
  g_autoptr (GFileEnumerator) files =
      g_file_enumerate_children (folder, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, cancellable, error);
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (g_object_unref);
  GFileInfo *info;

  while (files != NULL && g_file_enumerator_iterate (files, &info, NULL, cancellable, error))
    {
      if (info == NULL)
        return g_steal_pointer (&pictures);
      if (is_picture (self, info))
        g_ptr_array_add (pictures, g_object_ref (info));
    }
  return NULL;
}

static char *
make_stamp (GFileInfo *info, gboolean with_name, gboolean with_time)
{
  return g_strdup_printf (
      "%s/%" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT, with_name ? g_file_info_get_name (info) : "",
      g_file_info_get_attribute_uint64 (info, "standard::size"), with_time ? time_of (info) : 0);
}

/* Those of @pictures that have a new stamp, which the last look saw too; oldest first. The first
 * look finds them all. */
static GPtrArray *
find_settled (SolventFolderScan *self, GPtrArray *pictures)
{
  g_autoptr (GHashTable) waited = self->waiting;
  GPtrArray *settled = g_ptr_array_new ();

  self->waiting = set_new ();
  for (guint i = 0; i < pictures->len; i++)
    {
      char *stamp = make_stamp (pictures->pdata[i], TRUE, TRUE);
      gboolean is_old = g_hash_table_contains (self->dealt_with, stamp);
      gboolean has_settled = !is_old && (waited == NULL || g_hash_table_contains (waited, stamp));

      if (has_settled)
        g_ptr_array_add (settled, pictures->pdata[i]);
      g_hash_table_add (is_old || has_settled ? self->dealt_with : self->waiting, stamp);
    }
  g_ptr_array_sort (settled, compare_times);
  return settled;
}

static gboolean
is_known_unread (const SolventFolderScan *self, GFileInfo *info)
{
  g_autofree char *by_name = make_stamp (info, TRUE, FALSE);
  g_autofree char *by_time = make_stamp (info, FALSE, TRUE);

  return g_hash_table_contains (self->unread, by_name) ||
         g_hash_table_contains (self->unread, by_time);
}

static void
leave_unread (SolventFolderScan *self, GFileInfo *info)
{
  g_hash_table_add (self->unread, make_stamp (info, TRUE, FALSE));
  g_hash_table_add (self->unread, make_stamp (info, FALSE, TRUE));
}

static void
picture_free (gpointer data)
{
  g_autofree SolventFolderScanPicture *picture = data;

  g_free (picture->name);
  g_bytes_unref (picture->bytes);
}

/* Puts it at the start of @found, unless its content has been seen or cannot be read. */
static void
read_if_new (SolventFolderScan *self,
             GFile *folder,
             GFileInfo *info,
             GPtrArray *found,
             GCancellable *cancellable)
{
  g_autoptr (GFile) file = g_file_get_child (folder, g_file_info_get_name (info));
  g_autoptr (GBytes) bytes = solvent_file_read (file, cancellable, NULL);

  if (bytes != NULL && g_hash_table_add (self->contents, solvent_file_checksum (bytes)))
    {
      SolventFolderScanPicture picture = { g_file_get_basename (file), g_steal_pointer (&bytes) };

      g_ptr_array_insert (found, 0, g_memdup2 (&picture, sizeof picture));
    }
}

GPtrArray *
solvent_folder_scan_look (SolventFolderScan *self,
                          GFile *folder,
                          GCancellable *cancellable,
                          GError **error)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GPtrArray) pictures = list_pictures (self, folder, cancellable, error);
  gint64 pause = (g_get_monotonic_time () - start) / 1000 * PAUSE_FACTOR;
  gboolean is_first = self->waiting == NULL;
  g_autoptr (GPtrArray) settled = NULL;
  GPtrArray *found;

  self->pause = CLAMP (pause, PAUSE_MILLISECONDS, LONGEST_PAUSE_MILLISECONDS);
  if (pictures == NULL)
    return NULL;

  settled = find_settled (self, pictures);
  found = g_ptr_array_new_with_free_func (picture_free);
  for (guint i = settled->len; i-- > 0;)
    if (found->len == SOLVENT_FOLDER_SCAN_MOST_AT_ONCE || is_known_unread (self, settled->pdata[i]))
      leave_unread (self, settled->pdata[i]);
    else
      read_if_new (self, folder, settled->pdata[i], found, cancellable);

  /* The first look reads the newest only to know them, as they may well be written over. */
  if (is_first)
    g_ptr_array_set_size (found, 0);
  return found;
}

guint
solvent_folder_scan_get_pause (const SolventFolderScan *self)
{
  return self->pause;
}

gboolean
solvent_folder_scan_may_open (SolventActivity activity, gboolean is_later_view)
{
  return activity == SOLVENT_ACTIVITY_IDLE ||
         (activity == SOLVENT_ACTIVITY_PLAYING && is_later_view);
}

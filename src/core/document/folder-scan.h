/* Finds the new pictures in a watched folder. It polls, because a folder that is seen through
 * the document portal or a network reports no changes. Nothing in it is ever changed. */
#pragma once

#include "core/base/activity.h"

#include <gio/gio.h>

/* Of a flood, such as a first synchronisation, only this many are taken: the newest. */
#define SOLVENT_FOLDER_SCAN_MOST_AT_ONCE 4

/* What has been seen in the folder. Shared by reference, but for one thread at a time. */
typedef struct _SolventFolderScan SolventFolderScan;

typedef struct
{
  char *name;
  GBytes *bytes;
} SolventFolderScanPicture;

/* It takes the files whose names have one of the @endings, which are in lower case with no dot. */
SolventFolderScan *solvent_folder_scan_new (const char *const *endings);
SolventFolderScan *solvent_folder_scan_ref (SolventFolderScan *self);
void solvent_folder_scan_unref (SolventFolderScan *self);

/* The SolventFolderScanPictures whose content is new, and that have stayed the same since the look
 * before; oldest first. Those that the first look finds are not new. It blocks. The @folder may be
 * at another path from one look to the next, as it is after it was chosen again in a sandbox. */
GPtrArray *solvent_folder_scan_look (SolventFolderScan *self,
                                     GFile *folder,
                                     GCancellable *cancellable,
                                     GError **error);
/* How many milliseconds to wait before the next look. */
guint solvent_folder_scan_get_pause (const SolventFolderScan *self);

/* Whether a picture may open by itself. One that may not is offered. */
gboolean solvent_folder_scan_may_open (SolventActivity activity, gboolean is_later_view);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventFolderScan, solvent_folder_scan_unref)

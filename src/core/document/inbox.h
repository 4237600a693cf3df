/* A folder that pictures arrive in. It is looked at again and again, because one that is seen
 * through the document portal or a network reports no changes. Nothing in it is ever changed. */
#pragma once

#include "core/base/activity.h"

#include <gio/gio.h>

/* Of a flood, such as a first synchronisation, only this many are taken: the newest. */
#define SOLVENT_INBOX_MOST_AT_ONCE 4

/* What has been seen in the folder. Shared by reference, but for one thread at a time. */
typedef struct _SolventInbox SolventInbox;

typedef struct
{
  char *name;
  GBytes *bytes;
} SolventInboxPicture;

/* It takes the files whose names have one of the @endings, which are in lower case with no dot. */
SolventInbox *solvent_inbox_new (const char *const *endings);
SolventInbox *solvent_inbox_ref (SolventInbox *self);
void solvent_inbox_unref (SolventInbox *self);

/* The SolventInboxPictures whose content is new, and that have stayed the same since the look
 * before; oldest first. Those that the first look finds are not new. It blocks. The @folder may be
 * at another path from one look to the next, as it is after it was chosen again in a sandbox. */
GPtrArray *
solvent_inbox_look (SolventInbox *self, GFile *folder, GCancellable *cancellable, GError **error);
/* How many milliseconds to wait before the next look. */
guint solvent_inbox_get_pause (const SolventInbox *self);

/* Whether a picture may open by itself. One that may not is offered. */
gboolean solvent_inbox_may_open (SolventActivity activity, gboolean is_later_view);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventInbox, solvent_inbox_unref)

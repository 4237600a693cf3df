/* A folder that pictures arrive in. It is looked at again and again, because one that is seen
 * through the document portal or a network reports no changes. Nothing in it is ever changed. */
#pragma once

#include <gio/gio.h>

/* Of a flood, such as a first synchronisation, only this many are taken: the newest. */
#define SOLVENT_INBOX_MOST_AT_ONCE 4

/* Shared by reference, but for one thread at a time. */
typedef struct _SolventInbox SolventInbox;

SolventInbox *solvent_inbox_new (GFile *folder);
SolventInbox *solvent_inbox_ref (SolventInbox *self);
void solvent_inbox_unref (SolventInbox *self);

/* The GFiles of the pictures that are new or were written anew, and that have stayed the same since
 * the look before; oldest first. Those that the first look finds are not new. It blocks. */
GPtrArray *solvent_inbox_look (SolventInbox *self, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventInbox, solvent_inbox_unref)

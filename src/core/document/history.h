/* Undo and redo for one page: every version of the documents that it has held, each with its name
 * and its file. Versions are whole contents, as in kind.h, and never change once recorded. */
#pragma once

#include "core/base/changes.h"
#include "core/base/kind.h"

typedef struct _SolventHistory SolventHistory;

/* Where a document came from, or was last saved to. */
typedef struct
{
  const char *name;     /* a file's name, an example's title */
  GFile *file;          /* where Save writes; NULL unless that holds the saved format */
  const char *checksum; /* of the file as Solvent last saw it; NULL where that is not known */
  gboolean modified;    /* it has edits that are in no file */
} SolventOrigin;

/* Names one version of one document. */
typedef struct
{
  guint document;
  guint edit;
} SolventVersion;

/* Forgets the oldest versions once those held weigh more than @max_bytes. However heavy it is, the
 * last step can be undone. */
SolventHistory *solvent_history_new (const SolventKind *kind, gsize max_bytes);
void solvent_history_free (SolventHistory *self);

/* Takes @content as another document, in a step that can be undone. */
void solvent_history_replace (SolventHistory *self, gpointer content, const SolventOrigin *origin);
/* Takes @content as the present document after @changes. An edit is a new step. Anything else only
 * brings the present one up to date, so that undoing an edit leads to where it was made. */
void solvent_history_record (SolventHistory *self, gpointer content, SolventChanges changes);

gboolean solvent_history_can_undo (const SolventHistory *self);
gboolean solvent_history_can_redo (const SolventHistory *self);
/* Both return a copy of the version that they reach, or NULL where there is none. */
gpointer solvent_history_undo (SolventHistory *self);
gpointer solvent_history_redo (SolventHistory *self);

/* Of the present version; all zero before the first. The origin lasts until the next change, and
 * its name is printable. */
SolventOrigin solvent_history_get_origin (const SolventHistory *self);
SolventVersion solvent_history_get_version (const SolventHistory *self);

/* Records that @version is in @file, even if the page has since moved on to another document. */
void solvent_history_mark_saved (SolventHistory *self,
                                 SolventVersion version,
                                 GFile *file,
                                 const char *checksum);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventHistory, solvent_history_free)

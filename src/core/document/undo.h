/* Undo and redo for one page: every version of the documents that it has held, each with its name
 * and its file. Versions are whole contents, as in kind.h, and never change once recorded. */
#pragma once

#include "core/base/changes.h"
#include "core/base/kind.h"

typedef struct _SolventUndo SolventUndo;

/* Where a document came from, or was last saved to. */
typedef struct
{
  const char *name;     /* a file's name, an example's title */
  GFile *file;          /* where Save writes; NULL unless that holds the saved format */
  const char *checksum; /* of the file as Solvent last saw it; NULL where that is not known */
  gboolean modified;    /* it has edits that are in no file */
  /* Names its entry in History. NULL for one that has none until it is edited: the example that a
   * page starts with, what is not worth keeping (see kind.h), and a document whose entry was
   * removed. */
  const char *entry;
} SolventOrigin;

/* Names one version of one document. */
typedef struct
{
  guint document;
  guint edit;
} SolventVersion;

/* Forgets the oldest versions once those held weigh more than @max_bytes. However heavy it is, the
 * last step can be undone. */
SolventUndo *solvent_undo_new (const SolventKind *kind, gsize max_bytes);
void solvent_undo_free (SolventUndo *self);

/* Takes @content as another document, in a step that can be undone. */
void solvent_undo_replace (SolventUndo *self, gpointer content, const SolventOrigin *origin);
/* Takes @content as the present document after @changes. An edit is a new step. Anything else only
 * brings the present one up to date, so that undoing an edit leads to where it was made. */
void solvent_undo_record (SolventUndo *self, gpointer content, SolventChanges changes);

gboolean solvent_undo_can_go_back (const SolventUndo *self);
gboolean solvent_undo_can_go_forward (const SolventUndo *self);
/* Whether the step before, or the step after, belongs to another document. */
gboolean solvent_undo_would_leave (const SolventUndo *self, gboolean forward);
/* Both return a copy of the version that they reach, or NULL where there is none. */
gpointer solvent_undo_back (SolventUndo *self);
gpointer solvent_undo_forward (SolventUndo *self);
/* The same, straight to an earlier @version. Redo still goes through each of the steps since. */
gpointer solvent_undo_return_to (SolventUndo *self, SolventVersion version);

/* Of the present version; all zero before the first. The origin lasts until the next change, and
 * its name is printable. */
SolventOrigin solvent_undo_get_origin (const SolventUndo *self);
SolventVersion solvent_undo_get_version (const SolventUndo *self);
/* What to call it: see title.h. The caller frees it. */
char *solvent_undo_dup_title (const SolventUndo *self);

/* Records that @version is in @file, even if the page has since moved on to another document. */
void solvent_undo_mark_saved (SolventUndo *self,
                              SolventVersion version,
                              GFile *file,
                              const char *checksum);
/* Records that History has lost @entry or, with NULL, every entry. */
void solvent_undo_drop_entry (SolventUndo *self, const char *entry);
/* Gives @name to the document that History keeps in @entry, if that is one of these. */
void solvent_undo_rename_entry (SolventUndo *self, const char *entry, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventUndo, solvent_undo_free)

/* One input on its way to a page, and the function that reads it on a worker thread. */
#pragma once

#include "core/document/document.h"
#include "core/document/session.h"

#include <gtk/gtk.h>

/* Owns what it points to. Exactly one of the first six is set. */
typedef struct
{
  GFile *file;
  GInputStream *stream;
  GBytes *bytes;
  char *text;                /* pasted or dropped */
  char *entry;               /* in History */
  SolventDocument *document; /* read already */

  char *name;                   /* for the title bar */
  SolventDocument *shown;       /* a copy of the document that the text may be about, or NULL */
  const SolventKind *only_kind; /* NULL for any */
  gboolean unlisted;            /* its file is not one for Open Recent */
  gboolean temporary;           /* its file was made for Solvent alone, and goes once it is read */
} SolventInput;

/* Takes what @fields point to, and copies @name. */
SolventInput *solvent_input_new (SolventInput fields, const char *name);
SolventInput *solvent_input_ref (SolventInput *self);
void solvent_input_unref (SolventInput *self);

typedef struct
{
  GPtrArray *documents;    /* every valid SolventDocument, likeliest first; NULL for text about the
                              shown one */
  char *checksum;          /* of the bytes, where they are a saved file */
  SolventSession *session; /* the rest of an entry in History, or NULL */
} SolventInputResult;

SolventInputResult *
solvent_input_read (const SolventInput *self, SolventBudget *budget, GError **error);
void solvent_input_result_free (SolventInputResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventInput, solvent_input_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventInputResult, solvent_input_result_free)

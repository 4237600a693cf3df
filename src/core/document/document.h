/* Finds which puzzle some bytes hold, and reads and writes the saved format of all puzzles. */
#pragma once

#include "core/base/kind.h"

/* The newest that can be read. A file is written as the oldest version that holds it. */
#define SOLVENT_FORMAT_VERSION 3

typedef struct
{
  const SolventKind *kind;
  gpointer content; /* owned; steal it to keep it */
  gboolean saved;   /* read from the saved format, so Save may write over its file */
} SolventDocument;

/* Core links no image library, so the caller lends one. */
typedef SolventPixels *(*SolventPictureDecoder) (GBytes *bytes, GError **error);

/* NULL where no puzzle has that id. */
const SolventKind *solvent_document_find_kind (const char *id);

/* Every SolventDocument that @bytes could be, likeliest first. Where there is none,
 * returns a draft of the puzzle that @bytes most resemble, or else NULL with that one's error. */
GPtrArray *
solvent_document_read_any (GBytes *bytes, SolventPictureDecoder decode_picture, GError **error);

/* The same for a window, where a picture that shows no puzzle is kept for the user to help with.
 * @budget, which may be NULL, can stop the reading of a text. */
GPtrArray *solvent_document_read_to_show (GBytes *bytes,
                                          SolventPictureDecoder decode_picture,
                                          SolventBudget *budget,
                                          GError **error);

/* For the watched folder: NULL unless @bytes are a whole picture that was read without any
 * doubt. The caller frees it. */
SolventDocument *solvent_document_read_sure_picture (GBytes *bytes,
                                                     SolventPictureDecoder decode_picture);

/* Whether @self and @content, which is of its kind, were read from the very same pixels. */
gboolean solvent_document_has_same_picture (const SolventDocument *self, gconstpointer content);

/* Reads @bytes as @kind, and returns its content. The error says what they look like instead. */
gpointer solvent_document_read_as (GBytes *bytes,
                                   const SolventKind *kind,
                                   SolventPictureDecoder decode_picture,
                                   GError **error);

/* The saved format. The caller owns what these return. */
SolventDocument *solvent_document_from_json (JsonObject *object, GError **error);
JsonNode *solvent_document_to_json (const SolventKind *kind, gconstpointer content);
GBytes *solvent_document_write (const SolventKind *kind, gconstpointer content);

void solvent_document_free (SolventDocument *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventDocument, solvent_document_free)

/* A program or a saved game: whatever opens saves, opens the same again, and can be replayed. */
#include "core/arcade/kind.h"
#include "core/arcade/timeline/timeline.h"
#include "core/base/file.h"
#include "core/document/document.h"
#include "picture/decode.h"
#include "support.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (ArcadeDocument) document = NULL;
  g_autoptr (ArcadeDocument) reopened = NULL;
  g_autoptr (ArcadeTimeline) timeline = NULL;
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (GBytes) resaved = NULL;

  if (!solvent_file_is_picture (bytes))
    document = solvent_document_read_as (bytes, &arcade_kind, solvent_decode_picture, NULL);
  if (document == NULL)
    return 0;

  saved = solvent_document_write (&arcade_kind, document);
  reopened = solvent_document_read_as (saved, &arcade_kind, solvent_decode_picture, NULL);
  g_assert_nonnull (reopened);
  resaved = solvent_document_write (&arcade_kind, reopened);
  g_assert_true (g_bytes_equal (saved, resaved));

  timeline = arcade_timeline_new (g_steal_pointer (&reopened), size % 2);
  arcade_timeline_work (timeline);
  arcade_timeline_seek (timeline, ARCADE_ANY, timeline->game.machine.steps / 2);
  arcade_timeline_work (timeline);
  g_free (arcade_transcript_to_text (&timeline->transcript, &timeline->game, document->ascii, 100,
                                     NULL));
  return 0;
}

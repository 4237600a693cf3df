/* A game with a history, which can be moved to any frame or instruction of it.
 *
 * A move may take any length of time, so it comes in two halves: set a goal, then call
 * arcade_timeline_work() until the timeline is no longer busy. */
#pragma once

#include "core/arcade/document/document.h"
#include "core/arcade/timeline/checkpoints.h"
#include "core/arcade/timeline/transcript.h"

/* For a goal that does not limit the frame, or the step. */
#define ARCADE_ANY G_MAXUINT64
#define ARCADE_RECENT_WRITES 8

typedef enum
{
  ARCADE_BREAK_NONE,
  ARCADE_BREAK_POINT,
  ARCADE_BREAK_WATCH, /* the latest write was to a watched address */
} ArcadeBreak;

/* Anyone may read the members. Only these functions change them, bar the document's marks and
 * "ascii". */
typedef struct
{
  ArcadeDocument *document; /* its position is not kept up to date */
  ArcadeGame game;
  guint edits_made;
  ArcadeCheckpoints checkpoints;
  ArcadeTranscript transcript;

  gboolean busy;
  gboolean seeking; /* so marks are passed over */
  guint64 goal_frame;
  guint64 goal_step;

  /* Only while inspecting are writes noted and marks heeded, which is several times as slow. */
  gboolean inspecting;
  ArcadeBreak broke;
  gssize recent_writes[ARCADE_RECENT_WRITES]; /* distinct addresses, latest first, then -1s */
} ArcadeTimeline;

/* Takes @document, and sets off for its position. */
ArcadeTimeline *arcade_timeline_new (ArcadeDocument *document, gboolean inspecting);
void arcade_timeline_free (ArcadeTimeline *self);
/* The present frame, or the one being sought. */
guint64 arcade_timeline_get_frame (const ArcadeTimeline *self);
/* Puts the present position, or the one being sought, in @document. */
void arcade_timeline_store_position (const ArcadeTimeline *self, ArcadeDocument *document);

/* A goal is met at @frame or at @step, whichever comes first; and failing that, where the recorded
 * input runs out or the game ends or gets stuck. Seeking goes either way. Advancing goes forward,
 * and stops at marks. */
void arcade_timeline_seek (ArcadeTimeline *self, guint64 frame, guint64 step);
void arcade_timeline_advance (ArcadeTimeline *self, guint64 frame, guint64 step);
void arcade_timeline_stop (ArcadeTimeline *self);
/* Works towards the goal for about a millisecond at most. */
void arcade_timeline_work (ArcadeTimeline *self);

/* Runs one instruction of the history at once, whatever the marks. FALSE where there is none. */
gboolean arcade_timeline_step (ArcadeTimeline *self, IntcodeStep *step);

/* These two replace whatever the history holds after the present. They fail where it is full. */
/* @inputs follow the first @keep, which is no fewer than have been read. */
gboolean
arcade_timeline_record (ArcadeTimeline *self, guint keep, const gint64 *inputs, guint count);
gboolean arcade_timeline_write (ArcadeTimeline *self, gsize first, gsize count, gint64 value);

void arcade_timeline_set_inspecting (ArcadeTimeline *self, gboolean inspecting);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ArcadeTimeline, arcade_timeline_free)

/* A level's start, how it looks, the moves played from it, and where it came from. */
#pragma once

#include "core/water/document/assumptions.h"
#include "core/water/document/picture-reading.h"
#include "core/water/rules/palette.h"
#include "core/water/rules/rows.h"

#define WATER_MAX_POURS 4000

typedef struct
{
  guint bottle;
  guint layer;
} WaterSlot;

typedef enum
{
  WATER_MODE_FOLLOW,
  WATER_MODE_EDIT,
  WATER_MODE_PLAY,
} WaterMode;

/* A position that a later picture showed, where the moves to it could not be worked out. */
typedef struct
{
  gboolean is_set; /* or else all is zero */
  guint unused;
  guint64 lifted;
  WaterBottle bottles[WATER_MAX_BOTTLES];
} WaterResumption;

/* How far a level has been played. play.h changes it. */
typedef struct
{
  WaterResumption resumed; /* the moves count from here if it is set, and else from the start */
  guint n_pours;
  guint n_inferred; /* up to this one, they were worked out from a picture */
  WaterPour pours[WATER_MAX_POURS];
  /* How far the user has followed a solution from there and, unless that is 0, which solution.
   * A file may give the step alone: see is_step_lost() in state-private.c. */
  guint step;
  guint n_solution;
  WaterMove solution[WATER_MAX_POURS];
  guint n_hints;
  /* retry.h says more: the game's undos that this try has spent, and a bit for each layer that was
   * learned in an earlier try, until the game is seen to have kept them. */
  guint n_undone;
  guint16 unchecked[WATER_MAX_BOTTLES];
} WaterPlayed;

/* Where a level was read from a picture: the picture, and what is unsure about the reading. */
typedef struct
{
  /* A saved file keeps these. picture-reading.h says what they mean. */
  guint16 doubtful[WATER_MAX_BOTTLES];
  gboolean misread;
  guint64 unknown_covers;

  /* Only History keeps these. */
  SolventPixels *pixels; /* owned, or NULL; straightened, as the boxes need it */
  WaterBox boxes[WATER_MAX_BOTTLES];
  gboolean unread; /* no level was found in the picture, and this one is blank */
  gboolean hinted; /* read from the user's box, so only the user can clear a misreading */
} WaterPictureSource;

/* Where a level was read from text: what was assumed, and its other levels. Not saved. */
typedef struct
{
  gboolean listed_top_first; /* going by the way up that the level now stands */
  gboolean is_plain_listing; /* bottom first by definition, where nobody can be asked */
  WaterAssumptions assumptions;
  GPtrArray *pack; /* of a file with several levels, their WaterParses; owned, or NULL */
  guint pack_index;
} WaterTextSource;

/* Where Solvent dealt a level. */
typedef struct
{
  /* If it hid layers: the start as it really is, from which it answers its own questions. No search
   * sees this. */
  WaterBottle secrets[WATER_MAX_BOTTLES];
  guint number; /* of a level that Next Level dealt, or 0 */
} WaterDealSource;

typedef struct
{
  /* The start, with the hidden layers that have been learned filled in. A saved file or a picture
   * may give one whose counts do not add up: see counts.h. edit.h changes it. */
  WaterLevel level;
  WaterPalette palette;
  WaterRows rows;
  gboolean pegs; /* drawn as pieces on pegs, not as bottles */
  /* A bit for each layer of the start that the game hides, though its colour is now known. */
  guint16 learned[WATER_MAX_BOTTLES];
  /* These, and the picture's marks, are the open questions: see open-question.h. */
  gboolean unknown_order;
  gboolean unknown_rule;

  WaterMode mode;
  WaterPlayed played;

  /* Where the level came from. Those that do not apply are all zero. */
  WaterPictureSource picture;
  WaterTextSource text;
  WaterDealSource deal;
} WaterDocument;

/* Gives the colours of @level their default names and looks. */
WaterDocument *water_document_new (const WaterLevel *level);
/* Keeps the picture's colours and rows, and a reference to the picture itself. */
WaterDocument *water_document_new_from_screenshot (const WaterPictureReading *screenshot);
WaterDocument *water_document_copy (const WaterDocument *self);
void water_document_free (WaterDocument *self);

/* The same start and the same moves played: all that a search depends on. */
gboolean water_document_has_same_game (const WaterDocument *self, const WaterDocument *other);
/* The same in everything but the step and the mode. */
gboolean water_document_has_same_work (const WaterDocument *self, const WaterDocument *other);

/* Whether every bottle is empty. */
gboolean water_document_is_blank (const WaterDocument *self);
gboolean water_document_has_secrets (const WaterDocument *self);
/* Whether @note was made in reading the level, and still applies to it. */
gboolean water_document_has_note (const WaterDocument *self, WaterNote note);
guint water_document_count_doubtful (const WaterDocument *self);

/* "follow", "edit" or "play", as in files. */
const char *water_document_mode_to_string (WaterMode mode);
gboolean water_document_mode_from_string (const char *name, WaterMode *mode);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterDocument, water_document_free)

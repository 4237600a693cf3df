/* The state of the Water Sort page. Widgets read it, redraw on its "changed" signal, and change it
 * only through the functions here. */
#pragma once

#include "core/base/undo.h"
#include "core/water/counts.h"
#include "draw/water/bottle.h"
#include "ui/shell/page.h"
#include "ui/water/adviser.h"

#define SOLVENT_TYPE_WATER_MODEL (solvent_water_model_get_type ())
G_DECLARE_FINAL_TYPE (SolventWaterModel, solvent_water_model, SOLVENT, WATER_MODEL, GObject)

typedef struct
{
  guint bottle;
  guint layer;
} WaterSlot;

/* A hidden layer whose colour the user is to enter. */
typedef struct
{
  gboolean open;
  WaterSlot slot;
  guint64 candidates;    /* as in hidden.h */
  WaterColour carriable; /* what the last pour may have carried it along with */
} WaterQuestion;

struct _SolventWaterModel
{
  GObject parent_instance;

  SolventPage *page;
  WaterDocument *document; /* NULL only before the first load */
  SolventUndo *history;
  WaterAdviser adviser;
  gboolean replacing;

  WaterColour brush;
  WaterSlot cursor;
  int held; /* the bottle picked up in Play, or -1 */
  gboolean wants_hint;
  gboolean wants_picture;
  char *refusal; /* why the last pour tried was not made, or NULL */
  WaterRows shown_rows;

  /* These follow from the above. */
  WaterCounts counts;
  gboolean symbols;
  WaterLevel position;        /* after the moves played */
  const WaterSolution *moves; /* from there, or NULL where there are none to follow */
  guint step;
  WaterLevel shown;
  const WaterMove *marked; /* the move to make now, or NULL */
  WaterQuestion question;
  gboolean lost; /* proved, and the user wants to know */

  /* The pour that led to what is shown; its amount is 0 where there was none. */
  WaterPour motion;
  WaterLevel before_motion;
};

SolventWaterModel *solvent_water_model_new (SolventPage *page);
/* Calls @update on @widget after every change, for as long as it lives. */
void water_model_watch (SolventWaterModel *self, GCallback update, gpointer widget);
DrawWaterStyle water_model_get_style (SolventWaterModel *self);
gboolean water_model_shows_start (SolventWaterModel *self);

/* Takes @document, and forgets the history. */
void water_model_load (SolventWaterModel *self, WaterDocument *document);
/* Takes @document as new work called @name, with no file yet. This can be undone. */
void water_model_replace (SolventWaterModel *self, WaterDocument *document, const char *name);
/* After changing the document: commit makes a step in the history, and refresh only shows it. */
void water_model_commit (SolventWaterModel *self);
void water_model_refresh (SolventWaterModel *self);
void water_model_undo (SolventWaterModel *self);
void water_model_redo (SolventWaterModel *self);
void water_model_set_mode (SolventWaterModel *self, WaterMode mode);

/* Edit. Typing paints at the cursor and moves it on; advancing runs over into other bottles. */
void water_model_set_cursor (SolventWaterModel *self, WaterSlot slot);
void water_model_advance_cursor (SolventWaterModel *self, gboolean forward);
void water_model_type (SolventWaterModel *self, WaterColour colour);
void water_model_paint (SolventWaterModel *self, WaterSlot slot, WaterColour colour);

/* Follow. */
void water_model_set_step (SolventWaterModel *self, guint step);
/* Counts the steps followed as moves played. */
void water_model_keep_steps (SolventWaterModel *self);
/* These answer the question. A colour that the counts rule out is refused. */
gboolean water_model_can_answer (SolventWaterModel *self, WaterColour colour);
void water_model_answer (SolventWaterModel *self, WaterColour colour);
void water_model_answer_carried (SolventWaterModel *self);

/* Play: picks @bottle up, puts it down, or pours the one held into it. */
void water_model_pick (SolventWaterModel *self, guint bottle);

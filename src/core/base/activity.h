/* How much is under way on a page, and so what a picture that nobody asked for would disturb. */
#pragma once

typedef enum
{
  SOLVENT_ACTIVITY_IDLE,
  /* A puzzle has been begun and not finished. A later view of it is welcome, but no other. */
  SOLVENT_ACTIVITY_PLAYING,
  /* Any change would interrupt the user, who is typing, say. */
  SOLVENT_ACTIVITY_BUSY,
} SolventActivity;

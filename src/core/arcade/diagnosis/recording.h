/* What a solver printed as it played: its joystick, or its machine's output. */
#pragma once

#include <glib.h>

#define ARCADE_RECORDING_MOST_VALUES 4000000

typedef struct
{
  gboolean is_joystick;
  GArray *values; /* of gint64; never empty */
} ArcadeRecording;

/* Reads the output of solvent_text_decode(). docs/arcade.md lists the forms that it takes. */
gboolean arcade_recording_read (ArcadeRecording *self, const char *text, GError **error);
void arcade_recording_clear (ArcadeRecording *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ArcadeRecording, arcade_recording_clear)

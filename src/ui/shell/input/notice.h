/* A strip with a line of text, one button and a way to dismiss it. It takes no focus by itself. */
#pragma once

#include <adwaita.h>

#define SOLVENT_TYPE_NOTICE (solvent_notice_get_type ())
G_DECLARE_FINAL_TYPE (SolventNotice, solvent_notice, SOLVENT, NOTICE, AdwBin)

/* It starts hidden, and emits "accepted" when its button is pressed. */
SolventNotice *solvent_notice_new (const char *button_label);
/* @text is plain. */
void solvent_notice_show (SolventNotice *self, const char *text);
void solvent_notice_hide (SolventNotice *self);

/* The strip that asks for a screenshot. It is over a page that reads pictures, from the launch
 * until another document comes to that page, unless the one that is there came from a screenshot.
 */
#pragma once

#include "ui/shell/page.h"

#define SOLVENT_TYPE_INVITATION (solvent_invitation_get_type ())
G_DECLARE_FINAL_TYPE (SolventInvitation, solvent_invitation, SOLVENT, INVITATION, AdwBin)

/* @menu holds the ways that have no button. */
void solvent_invitation_set_menu (SolventInvitation *self, GMenuModel *menu);
/* @page is the one that is shown, or NULL. */
void solvent_invitation_update (SolventInvitation *self, SolventPage *page, gboolean narrow);

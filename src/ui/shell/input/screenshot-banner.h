/* The strip that invites the user to open a screenshot. It shows above a page that reads pictures
 * until that page's first document is replaced, unless that document came from a screenshot. */
#pragma once

#include "ui/shell/page/page.h"

#define SOLVENT_TYPE_SCREENSHOT_BANNER (solvent_screenshot_banner_get_type ())
G_DECLARE_FINAL_TYPE (
    SolventScreenshotBanner, solvent_screenshot_banner, SOLVENT, SCREENSHOT_BANNER, AdwBin)

/* @page is the one that is shown, or NULL. */
void solvent_screenshot_banner_update (SolventScreenshotBanner *self, SolventPage *page);

/* File > Print: the pages that Export PDF writes, on the paper that the user chooses. */
#pragma once

#include "ui/shell/page/page.h"

void solvent_print (SolventPage *page);

/* The chosen words of memory: their address, value and name, and what can be done with them. It
 * emits "go-to", with an address, when the user asks to see the code there. */
#pragma once

#include <adwaita.h>

#define ARCADE_TYPE_WORD_BAR (arcade_word_bar_get_type ())
G_DECLARE_FINAL_TYPE (ArcadeWordBar, arcade_word_bar, ARCADE, WORD_BAR, AdwBin)

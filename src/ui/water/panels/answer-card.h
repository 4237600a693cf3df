/* The answers to a question about one bottle: the colours that a hidden layer may have, or whether
 * the bottle looks the same in the game. It lies over the board, beside that bottle. */
#pragma once

#include "ui/water/board/board-view.h"

#include <adwaita.h>

#define WATER_TYPE_ANSWER_CARD (water_answer_card_get_type ())
G_DECLARE_FINAL_TYPE (WaterAnswerCard, water_answer_card, WATER, ANSWER_CARD, AdwBin)

/* Its place in its parent, which holds @board too. It never covers the bottle that is asked about,
 * and covers as little of the others as it can. */
GdkRectangle water_answer_card_find_place (WaterAnswerCard *self, WaterBoardView *board);

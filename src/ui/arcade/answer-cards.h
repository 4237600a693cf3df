/* Both parts' answers, under the progress of finding them. */
#pragma once

#include <adwaita.h>

#define ARCADE_TYPE_ANSWER_CARDS (arcade_answer_cards_get_type ())
G_DECLARE_FINAL_TYPE (ArcadeAnswerCards, arcade_answer_cards, ARCADE, ANSWER_CARDS, AdwBin)

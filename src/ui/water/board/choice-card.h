/* Draws the level in the two ways that an open question allows, each as a button that answers it:
 * both ways up, as liquid and as balls, or beside a new picture that may be another level. */
#pragma once

#include <adwaita.h>

#define WATER_TYPE_CHOICE_CARD (water_choice_card_get_type ())
G_DECLARE_FINAL_TYPE (WaterChoiceCard, water_choice_card, WATER, CHOICE_CARD, GtkBox)

/* Trying a level again. Some games then deal its hidden layers anew, so what was learned of them is
 * checked against the first of them to show. */
#pragma once

#include "core/water/document/document.h"

/* What the user's game does, from one level to the next. */
typedef struct
{
  guint n_undos;        /* that it gives for each try */
  gboolean deals_again; /* at a restart */
} WaterHabits;

/* Whether the level belongs to a game outside Solvent that hides some of its layers, known by now
 * or not. Only there do the habits count. */
gboolean water_retry_has_habits (const WaterDocument *document);
guint water_retry_count_undos (const WaterDocument *document, WaterHabits habits);

/* Restarts, with the undos unspent. What was learned is forgotten, or else awaits its check. */
void water_retry_begin (WaterDocument *document, WaterHabits habits);
gboolean water_retry_is_unchecked (const WaterDocument *document);
/* Whether a layer that awaits the check has shown, after the moves played and then at most @n_later
 * more. If so, @n_later becomes the fewest that show one, and @bottle says where. */
gboolean water_retry_find_check (const WaterDocument *document,
                                 const WaterMove *later,
                                 guint *n_later,
                                 guint *bottle);
/* The two outcomes. Forgetting keeps the moves played, as the game must have made them. */
void water_retry_confirm (WaterDocument *document);
void water_retry_forget (WaterDocument *document);

/* Whether @picture, which is no view of @document, shows it dealt again: it comes while a retry
 * awaits its check, has the same bottles, and hides layers too. */
gboolean water_retry_is_new_deal (const WaterDocument *document, const WaterDocument *picture);

/* Changes to a document's start. The moves played stay, unless a change makes one illegal. */
#pragma once

#include "core/water/document/document.h"

/* Empties every bottle, and forgets the obstacles and the moves. */
void water_edit_clear (WaterDocument *document);
/* Adds colours until there are enough to fill all but two of the bottles. */
void water_edit_stock_palette (WaterDocument *document);
/* A new document with the same bottles, since the next level is often like the last, but empty and
 * with the standard colours. Where @like is NULL, or came of a picture that may have been misread,
 * it has the commonest bottles instead. */
WaterDocument *water_edit_new_blank (const WaterDocument *like);

/* Takes away the mark of a misreading, where the counts now bear the level out. */
void water_edit_excuse_reading (WaterDocument *document);

/* Liquid cannot float: any gap below @layer fills with hidden layers, and WATER_EMPTY lets the
 * layers above it sink. */
void water_edit_set_layer (WaterDocument *document, guint bottle, guint layer, WaterColour colour);
/* Layers that no longer fit are lost. */
void water_edit_set_capacity (WaterDocument *document, guint bottle, guint capacity);
/* Adds empty bottles of the usual capacity, or takes bottles off the end. */
void water_edit_set_n_bottles (WaterDocument *document, guint n_bottles);
/* Adds an empty bottle of one layer, where the level has room for another. */
void water_edit_add_small_bottle (WaterDocument *document);
void water_edit_set_rule (WaterDocument *document, WaterRule rule);
void water_edit_set_whole_pours (WaterDocument *document, gboolean whole_pours);
/* @index may be one past the last. An empty bottle that a new obstacle closes becomes covered,
 * since what it holds is then not known; removing the obstacle empties it again. */
void water_edit_set_obstacle (WaterDocument *document, guint index, const WaterObstacle *obstacle);
void water_edit_remove_obstacle (WaterDocument *document, guint index);
/* Turns the contents of every bottle upside down. */
void water_edit_flip (WaterDocument *document);
/* Takes away @colour, its layers and its obstacles; the colours after it move down by one. */
void water_edit_remove_colour (WaterDocument *document, WaterColour colour);

/* @count rows, as even as can be and the longer first; 0 for whatever fits. */
WaterRows water_edit_even_rows (guint n_bottles, guint count);
/* Starts a row at @bottle, or joins its row to the one above. @shown is the present layout. */
void water_edit_toggle_row_break (WaterDocument *document, const WaterRows *shown, guint bottle);

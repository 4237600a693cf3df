#include "phone/reply.h"

#include "draw/export.h"

#include <glib/gi18n.h>

#define SCALE 3 /* a phone's pixels to one of the page's */

typedef struct
{
  const DrawFigure *figure;
  DrawTheme theme;
} Card;

SolventReply *
solvent_reply_new (SolventReplyStatus status, const char *title, const char *detail)
{
  SolventReply *self = g_atomic_rc_box_new0 (SolventReply);

  self->status = status;
  self->title = g_strdup (title);
  self->detail = g_strdup (detail);
  self->cards = g_ptr_array_new_with_free_func (g_free);
  self->captions = g_ptr_array_new_with_free_func (g_free);
  return self;
}

SolventReply *
solvent_reply_new_pending (gboolean needs_user)
{
  if (!needs_user)
    return solvent_reply_new (SOLVENT_REPLY_WORKING, _ ("Solving…"), "");
  return solvent_reply_new (SOLVENT_REPLY_LOOK, _ ("Look at the computer"),
                            _ ("Solvent needs you there before it can show any moves."));
}

static void
clear (gpointer data)
{
  SolventReply *self = data;

  g_free (self->title);
  g_free (self->detail);
  g_ptr_array_unref (self->cards);
  g_ptr_array_unref (self->captions);
  g_clear_pointer (&self->data, self->free_data);
}

void
solvent_reply_unref (SolventReply *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static void
draw_card (cairo_t *cr, const DrawTheme *export_theme, gconstpointer data)
{
  const Card *card = data;

  draw_colour_set (cr, card->theme.background, 1);
  cairo_paint (cr);
  cairo_scale (cr, SCALE, SCALE);
  card->figure->draw (cr, &card->theme, card->figure->data);
}

GBytes *
solvent_reply_draw_card (const SolventReply *self, guint index, gboolean dark)
{
  Card card = { self->cards->pdata[index], draw_theme_get (dark, FALSE) };
  DrawFigure large = { SCALE * card.figure->width, SCALE * card.figure->height, draw_card,
                       .data = &card };

  return draw_export (&large, DRAW_FORMAT_PNG, NULL, NULL);
}

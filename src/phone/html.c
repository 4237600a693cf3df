#include "phone/html.h"

#include <glib/gi18n.h>

/* A form cannot send itself without a script. So the label is the one button until a picture has
 * been chosen, and then Send appears. The backgrounds are those of the cards' corners. */
static const char style[] =
    ":root { color-scheme: light dark; --back: #fafafa; --text: #323232; --soft: #e6e6e6 }"
    "@media (prefers-color-scheme: dark) { :root { --back: #242424; --text: #fff; --soft: #444 } }"
    "* { box-sizing: border-box; margin: 0 }"
    "body { display: flex; flex-direction: column; min-height: 100vh; min-height: 100dvh;"
    "  background: var(--back); color: var(--text); font: 1rem/1.4 system-ui, sans-serif }"
    "main { width: 100%; max-width: 44rem; margin: auto; padding: 20px 16px; text-align: center }"
    "h1 { font-size: 1.6rem; line-height: 1.2 } p { margin-top: 8px; opacity: .8 }"
    "ol { display: grid; grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));"
    "  gap: 10px; padding: 0; list-style: none }"
    "li:first-child { grid-column: 1 / -1; width: 100%; max-width: 26rem; margin: auto }"
    "img { display: block; width: 100%; height: auto }"
    "form { position: sticky; bottom: 0; display: flex; gap: 10px; justify-content: center;"
    "  padding: 12px 16px; background: var(--back); border-top: 1px solid var(--soft) }"
    "label, button, a { flex: 0 1 22rem; align-content: center; padding: 13px 20px; border: 0;"
    "  border-radius: 25px; background: #1c71d8; color: #fff; font: inherit; font-weight: bold;"
    "  text-align: center; text-decoration: none; cursor: pointer }"
    "a { display: inline-block; margin-top: 20px }"
    "a, input:valid + label { background: var(--soft); color: inherit }"
    "input { position: absolute; width: 1px; opacity: 0 }"
    "input:focus-visible + label { outline: 2px solid; outline-offset: 2px }"
    "input:invalid ~ button, input:invalid + label b, input:valid + label span { display: none }";

/* Escapes the arguments. */
static void G_GNUC_PRINTF (2, 3) add (GString *html, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  g_string_append (html, text);
}

GBytes *
solvent_html_write (const SolventReply *reply, guint serial, gboolean waits)
{
  GString *html = g_string_new (NULL);

  /* Translators: the code of your language, for the phone's browser. */
  add (html, "<!DOCTYPE html>\n<html lang='%s'><meta charset='utf-8'>", C_ ("language", "en"));
  g_string_append_printf (html,
                          "<meta name='viewport' content='width=device-width, initial-scale=1'>%s"
                          "<title>Solvent</title><style>%s</style>\n",
                          waits ? "<meta http-equiv='refresh' content='1'>" : "", style);
  add (html, "<main><h1>%s</h1><p>%s</p><ol>\n", reply->title, reply->detail);
  for (guint i = 0; i < reply->cards->len; i++)
    {
      const DrawFigure *card = reply->cards->pdata[i];

      add (html,
           "<li><picture><source media='(prefers-color-scheme: dark)' srcset='" SOLVENT_HTML_CARD
           "'><img src='" SOLVENT_HTML_CARD "' width='%d' height='%d' alt='%s'></picture>\n",
           serial, i, "dark", serial, i, "light", card->width, card->height,
           (char *) reply->captions->pdata[i]);
    }
  add (html, "</ol>");
  if (reply->status == SOLVENT_REPLY_LOOK)
    add (html, "<a href='./'>%s</a>", _ ("Check Again"));
  add (html, "</main>\n");
  if (!waits)
    add (html,
         "<form method='post' action='./' enctype='multipart/form-data'>"
         "<input type='file' name='picture' id='picture' accept='image/*' required>"
         "<label for='picture'><span>%s</span><b>%s</b></label><button>%s</button></form>\n",
         serial > 0 ? _ ("Next Screenshot") : _ ("Choose a Screenshot"), _ ("Change"), _ ("Send"));
  return g_string_free_to_bytes (html);
}

#include "core/water/kind.h"

#include "core/water/analysis/check.h"
#include "core/water/correction/kept-picture.h"
#include "core/water/correction/reread.h"
#include "core/water/rules/counts.h"
#include "core/water/saved/saved.h"
#include "core/water/screenshot/read.h"
#include "core/water/text/read.h"
#include "core/water/wording/title.h"

#include <glib/gi18n.h>

static gpointer
from_text (const char *text, SolventBudget *budget, gpointer *draft, GError **error)
{
  return water_read (text, budget, (WaterDocument **) draft, error);
}

static gboolean
is_about (const char *text, gconstpointer content, SolventBudget *budget)
{
  return water_check_is_meant (content, text, budget);
}

static gpointer
from_picture (SolventPixels *pixels, SolventBudget *budget, GError **error)
{
  g_auto (WaterPictureReading) screenshot = { 0 };

  if (!shot_read (pixels, budget, &screenshot, error))
    return NULL;
  return water_document_new_from_screenshot (&screenshot);
}

/* Any picture with a grid in it has some reading, and one of hidden layers or of a single colour
 * adds up whatever it shows. */
static gboolean
is_surely_read (gconstpointer content)
{
  const WaterDocument *document = content;

  return !document->picture.misread && water_document_count_doubtful (document) == 0 &&
         document->palette.n_colours >= 2 &&
         water_counts_check (&document->level, &document->palette, NULL);
}

/* A calendar or a whole desktop has some reading too, and nothing tells that from a misread level.
 */
static gboolean
is_worth_keeping (gconstpointer content)
{
  return !water_document_is_blank (content) && !((const WaterDocument *) content)->picture.misread;
}

static gpointer
from_refused_picture (SolventPixels *pixels)
{
  return water_reread_new_unread (pixels);
}

static int
resemblance (const char *text)
{
  g_autofree char *start = g_strchug (g_strndup (text, 4096));
  guint letters = 0, digits = 0;

  if (start[0] == '{' || (start[0] == '[' && start[1 + strspn (start + 1, " \t\n")] == '['))
    return 95;
  for (const char *p = start; *p != '\0'; p++)
    {
      letters += g_ascii_isalpha (*p) || *p == '?' || *p == '#' || (*p & 0xc0) == 0xc0;
      digits += g_ascii_isdigit (*p);
    }
  return letters > digits || strchr (start, '#') != NULL ? 75 : 10;
}

static char *
describe (gconstpointer content)
{
  return water_title_make (content);
}

static gpointer
from_json (JsonObject *object, GError **error)
{
  return water_saved_read (object, error);
}

static void
to_json (gconstpointer content, JsonObject *object)
{
  water_saved_write (content, object);
}

static gpointer
copy (gconstpointer content)
{
  return water_document_copy (content);
}

static gsize
weigh (gconstpointer content, gconstpointer other)
{
  const SolventPixels *picture = ((const WaterDocument *) content)->picture.pixels;
  gsize size = sizeof (WaterDocument);

  if (other != NULL && ((const WaterDocument *) other)->picture.pixels == picture)
    return size;
  for (; picture != NULL; picture = picture->whole)
    size += (gsize) picture->width * picture->height * 3;
  return size;
}

const SolventKind water_kind = {
  .id = WATER_SAVED_PUZZLE,
  .noun = N_ ("a Water Sort level"),
  .from_text = from_text,
  .resemblance = resemblance,
  .is_about = is_about,
  .from_picture = from_picture,
  .is_surely_read = is_surely_read,
  .from_refused_picture = from_refused_picture,
  .lend_picture = water_kept_picture_lend,
  .restore_picture = water_kept_picture_restore,
  .is_worth_keeping = is_worth_keeping,
  .describe = describe,
  .from_json = from_json,
  .to_json = to_json,
  .copy = copy,
  .weigh = weigh,
  .free = (GDestroyNotify) water_document_free,
};

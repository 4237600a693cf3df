#include "core/document/history-list.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/document/history.h"
#include "core/document/title.h"

#define ATTRIBUTES "standard::name,standard::size,time::modified,time::modified-usec"

static void
card_free (gpointer data)
{
  g_autofree SolventHistoryCard *card = data;

  g_free (card->entry);
  g_free (card->name);
  g_free (card->progress);
  g_free (card->screenshot);
}

/* Leaves "written" 0 where the folder holds no work. */
static void
measure (const char *history, SolventHistoryCard *card)
{
  g_autoptr (GFile) folder = g_file_new_build_filename (history, card->entry, NULL);
  g_autoptr (GFileEnumerator) files =
      g_file_enumerate_children (folder, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GFileInfo *info;

  while (files != NULL && g_file_enumerator_iterate (files, &info, NULL, NULL, NULL) &&
         info != NULL)
    {
      card->bytes += g_file_info_get_attribute_uint64 (info, "standard::size");
      if (card->screenshot == NULL &&
          g_str_has_prefix (g_file_info_get_name (info), SOLVENT_HISTORY_SCREENSHOT))
        card->screenshot = g_strdup (g_file_info_get_name (info));
      if (g_str_equal (g_file_info_get_name (info), SOLVENT_HISTORY_WORK))
        card->written = g_file_info_get_attribute_uint64 (info, "time::modified") * G_USEC_PER_SEC +
                        g_file_info_get_attribute_uint32 (info, "time::modified-usec") + 1;
    }
}

static gboolean
read_card (const char *history, SolventHistoryCard *card)
{
  g_autoptr (JsonNode) root =
      solvent_history_read_object (history, card->entry, SOLVENT_HISTORY_CARD);
  const char *puzzle, *name, *progress;
  JsonObject *object;

  if (root == NULL)
    return FALSE;
  object = json_node_get_object (root);
  puzzle = solvent_json_get_string (object, "puzzle", NULL);
  name = solvent_json_get_string (object, "name", NULL);
  if (puzzle == NULL || name == NULL || (card->kind = solvent_document_find_kind (puzzle)) == NULL)
    return FALSE;

  progress = solvent_json_get_string (object, "progress", NULL);
  card->name = solvent_text_printable (name);
  card->progress = progress != NULL ? solvent_text_printable (progress) : NULL;
  solvent_json_get_boolean (object, "modified", &card->modified, NULL);
  solvent_json_get_boolean (object, "shows_screenshot", &card->shows_screenshot, NULL);
  solvent_json_get_int (object, "date", 0, SOLVENT_SESSION_LAST_DATE, &card->date, NULL);
  return TRUE;
}

static void
describe (const char *history, SolventHistoryCard *card)
{
  g_autoptr (SolventSession) work = NULL;

  card->date = MIN ((gint64) (card->written / G_USEC_PER_SEC), SOLVENT_SESSION_LAST_DATE);
  if (read_card (history, card) ||
      (work = solvent_history_read (history, card->entry, NULL)) == NULL)
    return;
  card->kind = work->kind;
  card->name = solvent_text_printable (work->origin.name);
  card->modified = work->origin.modified;
}

static int
compare_cards (gconstpointer one, gconstpointer other)
{
  const SolventHistoryCard *a = *(SolventHistoryCard *const *) one;
  const SolventHistoryCard *b = *(SolventHistoryCard *const *) other;

  if (a->date != b->date)
    return a->date > b->date ? -1 : 1;
  return (a->written < b->written) - (a->written > b->written);
}

static GPtrArray *
list (const char *history, gboolean remove_leftovers)
{
  GPtrArray *cards = g_ptr_array_new_with_free_func (card_free);
  g_autoptr (GDir) entries = g_dir_open (history, 0, NULL);
  const char *entry;

  while (entries != NULL && (entry = g_dir_read_name (entries)) != NULL)
    {
      SolventHistoryCard *card = g_new0 (SolventHistoryCard, 1);

      card->entry = g_strdup (entry);
      if (g_uuid_string_is_valid (entry))
        measure (history, card);
      if (card->written > 0)
        {
          describe (history, card);
          g_ptr_array_add (cards, card);
          continue;
        }
      card_free (card);
      if (remove_leftovers)
        solvent_history_remove (history, entry, NULL);
    }
  g_ptr_array_sort (cards, compare_cards);
  return cards;
}

/* A card that was damaged, or written before there were titles, may have a placeholder. */
static void
give_title (const char *history, SolventHistoryCard *card)
{
  g_autoptr (SolventSession) work = card->name != NULL && solvent_title_is_placeholder (card->name)
                                        ? solvent_history_read (history, card->entry, NULL)
                                        : NULL;
  g_autofree char *name = work != NULL ? card->name : NULL;

  if (work != NULL)
    card->name = solvent_title_make (work->kind, work->content, name);
}

GPtrArray *
solvent_history_list (const char *history)
{
  GPtrArray *cards = list (history, FALSE);

  for (guint i = 0; i < cards->len; i++)
    give_title (history, cards->pdata[i]);
  return cards;
}

gboolean
solvent_history_list_is_unread_picture (const char *history, const SolventHistoryCard *card)
{
  g_autoptr (SolventSession) work = card->screenshot != NULL && !card->modified
                                        ? solvent_history_read (history, card->entry, NULL)
                                        : NULL;

  return work != NULL && !solvent_session_is_worth_keeping (work);
}

static gboolean
is_same_work (const char *history, const SolventHistoryCard *one, const SolventHistoryCard *other)
{
  g_autoptr (GBytes) first = NULL, second = NULL;

  if (one->kind != other->kind || g_strcmp0 (one->name, other->name) != 0)
    return FALSE;
  first = solvent_history_read_file (history, one->entry, SOLVENT_HISTORY_WORK);
  second = solvent_history_read_file (history, other->entry, SOLVENT_HISTORY_WORK);
  return first != NULL && second != NULL && g_bytes_equal (first, second);
}

static gboolean
is_of_entry (gconstpointer card, gconstpointer entry)
{
  return g_str_equal (((const SolventHistoryCard *) card)->entry, entry);
}

static void
remove_repeats (const char *history, GPtrArray *cards, const char *written, const char *const *open)
{
  const SolventHistoryCard *latest;
  guint index;

  if (!g_ptr_array_find_with_equal_func (cards, written, is_of_entry, &index))
    return;
  latest = cards->pdata[index];
  for (guint i = cards->len; i-- > 0;)
    {
      const SolventHistoryCard *card = cards->pdata[i];

      if (card != latest && !g_strv_contains (open, card->entry) &&
          is_same_work (history, card, latest))
        {
          solvent_history_remove (history, card->entry, NULL);
          g_ptr_array_remove_index (cards, i);
        }
    }
}

/* Adds @card to what is @used, and returns whether that is still within @bounds. */
static gboolean
count_in (SolventHistoryBounds *used, const SolventHistoryCard *card, SolventHistoryBounds bounds)
{
  used->entries++;
  used->bytes += card->bytes;
  return used->entries <= bounds.entries && used->bytes <= bounds.bytes;
}

static gboolean
is_spared (const SolventHistoryCard *card, const char *const *open)
{
  return card->modified || g_strv_contains (open, card->entry);
}

static void
remove_oldest_looked_at (const char *history,
                         const GPtrArray *cards,
                         const char *const *open,
                         SolventHistoryBounds bounds)
{
  SolventHistoryBounds used = { 0 };

  for (guint i = 0; i < cards->len; i++)
    if (is_spared (cards->pdata[i], open))
      count_in (&used, cards->pdata[i], bounds);
  for (guint i = 0; i < cards->len; i++)
    if (!is_spared (cards->pdata[i], open) && !count_in (&used, cards->pdata[i], bounds))
      solvent_history_remove (history, ((SolventHistoryCard *) cards->pdata[i])->entry, NULL);
}

static void
select_excess_work (GPtrArray *cards, const char *const *open, SolventHistoryBounds bounds)
{
  SolventHistoryBounds target = { bounds.entries * 3 / 4, bounds.bytes * 3 / 4 }, used = { 0 };

  for (guint i = 0; i < cards->len;)
    {
      const SolventHistoryCard *card = cards->pdata[i];

      if (!card->modified || count_in (&used, card, target) || g_strv_contains (open, card->entry))
        g_ptr_array_remove_index (cards, i);
      else
        i++;
    }
  if (used.entries < bounds.entries && used.bytes < bounds.bytes)
    g_ptr_array_set_size (cards, 0);
}

GPtrArray *
solvent_history_list_trim (const char *history,
                           const char *written,
                           const char *const *open,
                           SolventHistoryBounds bounds)
{
  GPtrArray *cards = list (history, TRUE);

  remove_repeats (history, cards, written, open);
  remove_oldest_looked_at (history, cards, open, bounds);
  select_excess_work (cards, open, bounds);
  return cards;
}

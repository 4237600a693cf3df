/* The two ways in which the app leaves the UI thread: jobs and the writer. No display is needed. */
#include "core/base/file.h"
#include "ui/shell/storage/writer.h"
#include "ui/widgets/job.h"

#define ENDLESS "endless"

typedef struct
{
  SolventJob *job;
  GString *heard;
} Owner;

static guint inputs_alive;
static gint threads_at_work;

/* Echoes its input, and must never run twice at once. The endless one offers and reports until it
 * is cancelled, and then answers. */
static gpointer
echo (gconstpointer input, SolventBudget *budget, GError **error)
{
  g_assert_cmpint (g_atomic_int_add (&threads_at_work, 1), ==, 0);
  for (guint64 i = 1; g_str_equal (input, ENDLESS) && solvent_budget_check (budget, NULL); i++)
    {
      solvent_budget_report (budget, -1, i);
      if (i == 1)
        solvent_budget_offer (budget, g_strdup ("draft"), g_free);
      g_usleep (200);
    }

  /* As a solver does, it takes a while to let go of its memory. */
  g_usleep (2000);
  g_atomic_int_add (&threads_at_work, -1);
  return g_strdup (input);
}

static void
on_interim (gpointer owner, gpointer result)
{
  g_string_append_printf (((Owner *) owner)->heard, "%s;", (const char *) result);
  g_free (result);
}

static void
on_done (gpointer owner, gpointer result, const GError *error)
{
  on_interim (owner, g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
                         ? g_strdup ("cancelled")
                         : result);
}

static void
free_input (gpointer input)
{
  inputs_alive--;
  g_free (input);
}

static void
start (Owner *owner, const char *input)
{
  inputs_alive++;
  solvent_job_start (owner->job, g_strdup (input));
}

static void
wait_for_threads (void)
{
  while (inputs_alive > 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
set_up (Owner *owner, gconstpointer unused)
{
  static const SolventWork work = { echo, on_done, on_interim, free_input, g_free };

  owner->job = solvent_job_new (&work, owner);
  owner->heard = g_string_new (NULL);
}

static void
tear_down (Owner *owner, gconstpointer unused)
{
  g_clear_object (&owner->job);
  g_string_free (owner->heard, TRUE);
}

static void
test_only_the_newest_is_heard (Owner *owner, gconstpointer unused)
{
  for (int i = 0; i < 50; i++)
    start (owner, i % 2 ? ENDLESS : "older");
  start (owner, "newest");
  wait_for_threads ();
  g_assert_cmpstr (owner->heard->str, ==, "newest;");
}

static void
test_progress_then_cancel (Owner *owner, gconstpointer unused)
{
  start (owner, ENDLESS);
  while (!solvent_job_is_slow (owner->job) || owner->heard->len == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (solvent_job_get_progress (owner->job).steps, >, 0);

  solvent_job_cancel (owner->job);
  g_assert_false (solvent_job_is_running (owner->job));
  wait_for_threads ();
  g_assert_cmpstr (owner->heard->str, ==, "draft;cancelled;");
}

static void
test_owner_goes_away (Owner *owner, gconstpointer unused)
{
  start (owner, ENDLESS);
  g_clear_object (&owner->job);
  wait_for_threads ();
  g_assert_cmpstr (owner->heard->str, ==, "");
}

typedef struct
{
  GFile *file;
  char digit;
} Order;

static gboolean
write_digit (gpointer data, GError **error)
{
  Order *order = data;
  g_autoptr (GBytes) bytes = g_bytes_new (&order->digit, 1);

  return solvent_file_write (order->file, bytes, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer order)
{
  g_assert_true (solvent_writer_run_finish (result, NULL));
  free_input (order);
}

static void
test_the_last_write_stands (void)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  g_autoptr (GBytes) bytes = NULL;

  for (inputs_alive = 0; inputs_alive < 10; inputs_alive++)
    solvent_writer_run_async (NULL, write_digit, on_written,
                              g_memdup2 (&(Order){ file, '0' + inputs_alive }, sizeof (Order)));
  solvent_writer_drain ();
  bytes = solvent_file_read (file, NULL, NULL);
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), "9", 1);
  wait_for_threads ();
  g_file_delete (file, NULL, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/job/newest", Owner, NULL, set_up, test_only_the_newest_is_heard, tear_down);
  g_test_add ("/job/cancel", Owner, NULL, set_up, test_progress_then_cancel, tear_down);
  g_test_add ("/job/owner-goes-away", Owner, NULL, set_up, test_owner_goes_away, tear_down);
  g_test_add_func ("/writer/order", test_the_last_write_stands);
  return g_test_run ();
}

#define _GNU_SOURCE /* for nftw() */
#include "cli/test/runner.h"

#include "cli/test/child.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <ftw.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/wait.h>

#define FILE_MARK "{}"
#define VALUE_MARK "{input}"
#define LONGEST_COMPLAINT 160
#define OPEN_FOLDERS 16

static const int fatal_signals[] = { SIGINT, SIGTERM, SIGHUP };

typedef struct
{
  CliRunner *runner;
  int number;
  guint source;
} Trap;

struct _CliRunner
{
  char *const *command;
  const char *input_name;
  gboolean takes_value;
  char *scratch;
  char *folder; /* inside the scratch one, holding the input */
  char *input;
  char *standard_input;
  GCancellable *interrupted;
  Trap traps[G_N_ELEMENTS (fatal_signals)];
  int caught;
};

static gboolean
on_signal (gpointer data)
{
  Trap *trap = data;

  trap->runner->caught = trap->number;
  g_cancellable_cancel (trap->runner->interrupted);
  return G_SOURCE_CONTINUE;
}

CliRunner *
cli_runner_new (char *const *command, const char *input_name, gboolean takes_value, GError **error)
{
  g_autoptr (CliRunner) self = g_new (CliRunner, 1);
  g_autofree char *inside = NULL;

  *self = (CliRunner){ command, input_name, takes_value, .interrupted = g_cancellable_new () };
  for (gsize i = 0; i < G_N_ELEMENTS (fatal_signals); i++)
    if (signal (fatal_signals[i], SIG_IGN) != SIG_IGN)
      self->traps[i] = (Trap){ self, fatal_signals[i],
                               g_unix_signal_add (fatal_signals[i], on_signal, &self->traps[i]) };
  self->scratch = g_dir_make_tmp ("solvent-XXXXXX", error);
  if (self->scratch == NULL)
    return NULL;

  self->folder = g_canonicalize_filename ("work", self->scratch);
  self->standard_input = g_build_filename (self->scratch, "stdin", NULL);
  self->input =
      g_canonicalize_filename (input_name != NULL ? input_name : "input.txt", self->folder);
  inside = g_strconcat (self->folder, "/", NULL);
  if (g_str_has_prefix (self->input, inside))
    return g_steal_pointer (&self);
  solvent_error_set (
      error, SOLVENT_ERROR_BAD_INPUT,
      _ ("--input-name takes a name inside the working folder, such as input.txt, not “%s”"),
      input_name);
  return NULL;
}

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *place)
{
  remove (path);
  return 0;
}

void
cli_runner_free (CliRunner *self)
{
  if (self->scratch != NULL)
    nftw (self->scratch, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
  g_main_context_iteration (NULL, FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS (fatal_signals); i++)
    g_clear_handle_id (&self->traps[i].source, g_source_remove);
  if (self->caught != 0)
    raise (self->caught);
  g_object_unref (self->interrupted);
  g_free (self->scratch);
  g_free (self->folder);
  g_free (self->input);
  g_free (self->standard_input);
  g_free (self);
}

/* In the scratch folder, the user's own files are found only by their full paths. */
static gboolean
needs_full_path (const CliRunner *self, char *const *word)
{
  return self->input_name != NULL && !g_str_equal (*word, self->input_name) &&
         (word > self->command || strchr (*word, '/') != NULL) &&
         (strpbrk (*word, "./") != NULL ? g_file_test (*word, G_FILE_TEST_EXISTS)
                                        : g_file_test (*word, G_FILE_TEST_IS_REGULAR));
}

/* Returns the command for @test_case, and sets @unmarked to what it must get on standard input. */
static GStrv
fill_in (const CliRunner *self, const SolventTestCase *test_case, GString *unmarked)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autofree char *value = g_strdup_printf ("%" G_GINT64_FORMAT, test_case->value);
  guint files = self->input_name != NULL, values = !self->takes_value;

  for (char *const *word = self->command; *word != NULL; word++)
    {
      g_autofree char *path =
          needs_full_path (self, word) ? g_canonicalize_filename (*word, NULL) : NULL;
      g_autoptr (GString) filled = g_string_new (path != NULL ? path : *word);

      if (self->takes_value)
        values += g_string_replace (filled, VALUE_MARK, value, 0);
      files += g_string_replace (filled, FILE_MARK, self->input, 0);
      g_strv_builder_add (words, filled->str);
    }
  if (files == 0)
    g_string_append (unmarked, test_case->text);
  if (values == 0)
    g_string_append_printf (unmarked, "%s\n", value);
  return g_strv_builder_end (words);
}

/* The line of @text that most likely says what went wrong, or NULL. Some languages put it before
 * their backtrace and some after, but none indents it. */
static char *
find_complaint (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1), *best = NULL;
  SolventLine line = { 0 };

  while (solvent_text_next_line (valid, &line))
    {
      g_autofree char *words = g_strndup (line.start, line.end - line.start);

      if (*words != '\0' && (best == NULL || ((line.start == valid || line.start[-1] == '\n') &&
                                              g_regex_match_simple ("error|exception|panic|bounds",
                                                                    words, G_REGEX_CASELESS, 0))))
        {
          g_free (best);
          best = g_utf8_substring (words, 0, MIN (g_utf8_strlen (words, -1), LONGEST_COMPLAINT));
        }
    }
  return best != NULL ? solvent_text_printable (best) : NULL;
}

static char *
describe_mishap (const CliChild *child, double seconds)
{
  g_autofree char *how = NULL, *complaint = NULL;

  if (child->fate == CLI_CHILD_TOO_SLOW)
    return g_strdup_printf (_ ("Your solver was stopped after %.1f seconds."), seconds);
  if (child->fate == CLI_CHILD_TOO_WORDY)
    return g_strdup_printf (_ ("Your solver was stopped after printing %d MiB."),
                            CLI_CHILD_MOST_MEBIBYTES);
  if (child->status == 0)
    return NULL;

  how = WIFEXITED (child->status) ? g_strdup_printf (_ ("Your solver ended with exit status %d."),
                                                     WEXITSTATUS (child->status))
                                  : g_strdup_printf (_ ("Your solver crashed: %s."),
                                                     g_strsignal (WTERMSIG (child->status)));
  complaint = find_complaint (child->err->str);
  return g_strjoin (" ", how, complaint, NULL);
}

static gboolean
put_file (const char *path, const char *text, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  remove (path); /* GLib 2.74 would leave the end of a longer file in place */
  return g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, error);
}

gboolean
cli_runner_run (CliRunner *self,
                const SolventTestCase *test_case,
                double seconds,
                CliRunnerResult *result,
                GError **error)
{
  g_autoptr (GString) unmarked = g_string_new (NULL);
  g_auto (GStrv) words = fill_in (self, test_case, unmarked);
  g_autoptr (GTimer) timer = g_timer_new ();
  g_auto (CliChild) child = { 0 };

  if (!put_file (self->input, test_case->text, error) ||
      !put_file (self->standard_input, unmarked->str, error) ||
      !cli_child_run (&child, (const char *const *) words,
                      self->input_name != NULL ? self->folder : NULL, self->standard_input, seconds,
                      self->interrupted, error))
    return FALSE;

  result->seconds = g_timer_elapsed (timer, NULL);
  result->too_slow = child.fate == CLI_CHILD_TOO_SLOW;
  result->mishap = describe_mishap (&child, seconds);
  /* Some solvers print their answers on standard error. After a crash it holds a backtrace instead.
   */
  result->printout = g_strdup (child.fate == CLI_CHILD_TOO_WORDY               ? ""
                               : child.out->len == 0 && result->mishap == NULL ? child.err->str
                                                                               : child.out->str);
  return TRUE;
}

void
cli_runner_result_clear (CliRunnerResult *self)
{
  g_free (self->printout);
  g_free (self->mishap);
}

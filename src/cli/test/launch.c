/* A lane holds the solver's standard input, and a mirror of the file system as project.h describes
 * it. With --input-name the mirror has only the input. With no option the solver runs in the user's
 * own folder, and only the input is in the mirror. */
#include "cli/test/launch.h"

#include "cli/test/paths.h"
#include "core/base/error.h"
#include "core/base/file.h"

#include <glib/gi18n.h>

#define FILE_MARK "{}"
#define VALUE_MARK "{input}"
#define MIRROR "/root"
#define LONGEST_FIRST_WORD 32
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static gboolean
has_mark (char *const *command, const char *mark)
{
  while (*command != NULL && strstr (*command, mark) == NULL)
    command++;
  return *command != NULL;
}

static gboolean
open_project (CliLaunch *self, const char *input_file, GError **error)
{
  self->input = cli_paths_resolve (input_file);
  self->own = solvent_file_read_path (input_file, error);
  if (self->own == NULL)
    g_prefix_error (error, "%s: ", input_file);
  else
    {
      /* A link to the input belongs to the project, wherever the input itself is. */
      g_autofree char *spelt = g_canonicalize_filename (input_file, self->here);

      self->project = cli_project_new (g_path_is_absolute (input_file) ? self->input : spelt,
                                       self->command, error);
    }
  return self->project != NULL;
}

gboolean
cli_launch_init (CliLaunch *self,
                 char *const *command,
                 const char *input_file,
                 const char *input_name,
                 gboolean takes_value,
                 GError **error)
{
  *self =
      (CliLaunch){ command, takes_value, has_mark (command, FILE_MARK),
                   takes_value && has_mark (command, VALUE_MARK), .here = cli_paths_resolve (".") };
  if (!self->has_file_mark && input_name == NULL)
    self->feed |= CLI_LAUNCH_FEED_TEXT;
  if (takes_value && !self->has_value_mark)
    self->feed |= CLI_LAUNCH_FEED_VALUE;

  if (input_file != NULL)
    return open_project (self, input_file, error);
  if (input_name == NULL)
    return TRUE;
  self->input = g_canonicalize_filename (input_name, self->here);
  return (!g_path_is_absolute (input_name) && cli_paths_is_within (self->input, self->here) &&
          !g_str_equal (self->input, self->here)) ||
         solvent_error_set (
             error, SOLVENT_ERROR_BAD_INPUT,
             _ ("--input-name takes a name inside the working folder, such as input.txt, not “%s”"),
             input_name);
}

void
cli_launch_clear (CliLaunch *self)
{
  g_free (self->here);
  g_free (self->input);
  g_clear_pointer (&self->project, cli_project_free);
  g_clear_pointer (&self->own, g_bytes_unref);
}

/* A user may have put spaces or line breaks for a program's commas, to suit their solver. */
static void
copy_separator (GString *text, const char *own, gsize length)
{
  g_autofree char *start = g_strndup (own, MIN (length, LONGEST_FIRST_WORD));
  char *separator = start + strspn (start, BYTE_ORDER_MARK "-0123456789");

  separator[strspn (separator, ", \t\r\n")] = '\0';
  if (*separator != '\0')
    g_string_replace (text, ",", separator, 0);
}

GString *
cli_launch_get_text (const CliLaunch *self, const SolventTestCase *test_case)
{
  gsize length = 0, end;
  const char *own = self->own != NULL ? g_bytes_get_data (self->own, &length) : NULL;
  GString *text;

  if (own != NULL && test_case->rank == SOLVENT_TEST_CASE_OWN)
    return g_string_new_len (own, (gssize) length);
  text = g_string_new (test_case->text);
  if (own == NULL)
    return text;

  g_string_truncate (text, text->len - 1);
  if (memchr (own, '\r', length) != NULL)
    g_string_replace (text, "\n", "\r\n", 0);
  copy_separator (text, own, length);
  if (length >= strlen (BYTE_ORDER_MARK) &&
      memcmp (own, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0)
    g_string_prepend (text, BYTE_ORDER_MARK);
  for (end = length; end > 0 && g_ascii_isspace (own[end - 1]);)
    end--;
  return g_string_append_len (text, own + end, (gssize) (length - end));
}

gboolean
cli_launch_prepare (const CliLaunch *self, const char *lane, GError **error)
{
  g_autofree char *mirror = g_strconcat (lane, MIRROR, NULL);
  g_autofree char *here = g_strconcat (mirror, self->here, NULL);

  if (self->project != NULL && !cli_project_copy (self->project, mirror, error))
    return FALSE;
  g_mkdir_with_parents (here, 0700);
  return TRUE;
}

/* Puts @mirror before each place in @text where @path, or one below it, is named in full. */
static void
redirect (GString *text, const char *path, const char *mirror)
{
  gsize length = strlen (path);

  for (const char *at = text->str; (at = strstr (at, path)) != NULL; at += length)
    {
      gssize offset = at - text->str;

      if ((offset == 0 || strchr (" =:;,<>('\"", at[-1]) != NULL) &&
          strchr ("/ :;,<>)'\"", at[length]) != NULL)
        at = g_string_insert (text, offset, mirror)->str + offset + strlen (mirror);
    }
}

static gboolean
is_in_project (const CliLaunch *self, const char *path)
{
  return self->project != NULL && cli_paths_is_within (path, self->project->root);
}

/* A word that names the input, or a file of the project, must lead to the copy. One that names any
 * other file must still lead to that, from the mirror. */
static GString *
place_word (const CliLaunch *self, char *const *word, const char *mirror)
{
  g_autofree char *spelt = g_canonicalize_filename (*word, self->here);
  g_autofree char *real = cli_paths_resolve (*word);
  gboolean is_relative = !g_path_is_absolute (*word);
  gboolean is_path = (word > self->command || strchr (*word, '/') != NULL) &&
                     g_file_test (*word, strpbrk (*word, "./") != NULL ? G_FILE_TEST_EXISTS
                                                                       : G_FILE_TEST_IS_REGULAR);
  GString *placed = g_string_new (*word);

  if (self->input == NULL ||
      (is_path && is_relative && (g_str_equal (spelt, self->input) || is_in_project (self, spelt))))
    return placed;
  if (is_path && is_relative && !g_str_equal (real, self->input))
    return g_string_assign (placed, spelt);
  /* A full path may reach the project by way of a link. */
  if (is_path && !is_in_project (self, spelt) &&
      (g_str_equal (real, self->input) || is_in_project (self, real)))
    g_string_assign (placed, real);
  redirect (placed, self->input, mirror);
  if (self->project != NULL)
    redirect (placed, self->project->root, mirror);
  return placed;
}

static GStrv
make_words (const CliLaunch *self, const char *mirror, const char *input, gint64 value)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, value);

  for (char *const *word = self->command; *word != NULL; word++)
    {
      g_autoptr (GString) filled = place_word (self, word, mirror);

      if (self->takes_value)
        g_string_replace (filled, VALUE_MARK, number, 0);
      g_string_replace (filled, FILE_MARK, input, 0);
      g_strv_builder_add (words, filled->str);
    }
  return g_strv_builder_end (words);
}

/* A variable such as PYTHONPATH may point into the project. Programs stay where PATH has them. */
static GStrv
make_environment (const CliLaunch *self, const char *mirror, const char *folder)
{
  GStrv environment = g_get_environ ();

  if (self->input == NULL)
    return environment;
  for (char **entry = environment; self->project != NULL && *entry != NULL; entry++)
    if (!g_str_has_prefix (*entry, "PATH="))
      {
        GString *placed = g_string_new (*entry);

        redirect (placed, self->input, mirror);
        redirect (placed, self->project->root, mirror);
        g_free (*entry);
        *entry = g_string_free (placed, FALSE);
      }
  return g_environ_setenv (environment, "PWD", folder, TRUE);
}

static GString *
make_feed (const CliLaunch *self, const SolventTestCase *test_case, const GString *text)
{
  GString *feed =
      g_string_new_len (text->str, self->feed & CLI_LAUNCH_FEED_TEXT ? (gssize) text->len : 0);
  int times = !!(self->feed & CLI_LAUNCH_FEED_VALUE) + !!(self->feed & CLI_LAUNCH_FEED_VALUE_AGAIN);

  if (times > 0 && feed->len > 0 && feed->str[feed->len - 1] != '\n')
    g_string_append_c (feed, '\n');
  for (int i = 0; i < times; i++)
    {
      g_string_append_printf (feed, "%" G_GINT64_FORMAT "\n", test_case->values[0]);
      if (test_case->second_value != 0)
        g_string_append_printf (feed, "%" G_GINT64_FORMAT "\n", test_case->second_value);
    }
  return feed;
}

CliChild *
cli_launch_start (const CliLaunch *self,
                  const char *lane,
                  const SolventTestCase *test_case,
                  CliChildLimits limits,
                  GError **error)
{
  g_autofree char *scratch = g_path_get_dirname (lane), *mirror = g_strconcat (lane, MIRROR, NULL);
  g_autofree char *input =
      g_strconcat (mirror, self->input != NULL ? self->input : "/input.txt", NULL);
  g_autofree char *folder = self->input != NULL ? g_strconcat (mirror, self->here, NULL) : NULL;
  g_autofree char *standard_input = g_build_filename (lane, "stdin", NULL);
  g_autoptr (GString) text = cli_launch_get_text (self, test_case);
  g_autoptr (GString) feed = make_feed (self, test_case, text);
  g_auto (GStrv) words = make_words (self, mirror, input, test_case->values[0]);
  g_auto (GStrv) environment = make_environment (self, mirror, folder);

  if (!cli_paths_put_file (scratch, input, text, error) ||
      !cli_paths_put_file (scratch, standard_input, feed, error))
    return NULL;
  return cli_child_start (words, environment, folder, standard_input, limits, error);
}

char *
cli_launch_restore_paths (const char *lane, char *printed)
{
  g_autofree char *mirror = g_strconcat (lane, MIRROR, NULL), *owned = printed;
  GString *text = g_string_new (owned);

  g_string_replace (text, mirror, "", 0);
  return g_string_free (text, FALSE);
}

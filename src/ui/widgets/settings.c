#include "ui/widgets/settings.h"

#include "core/base/file.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

static GSettingsSchema *
find_schema (void)
{
  g_autofree char *uninstalled = solvent_file_find_beside_program ("../data/gschemas.compiled");
  g_autofree char *installed =
      solvent_file_find_beside_program ("../share/glib-2.0/schemas/gschemas.compiled");
  const char *compiled = uninstalled != NULL ? uninstalled : installed;
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own = NULL;
  GSettingsSchema *schema = NULL;

  if (compiled != NULL)
    {
      g_autofree char *folder = g_path_get_dirname (compiled);

      own = g_settings_schema_source_new_from_directory (folder, system, FALSE, NULL);
    }
  if (own != NULL || system != NULL)
    schema = g_settings_schema_source_lookup (own != NULL ? own : system, SOLVENT_APP_ID, TRUE);
  if (schema == NULL)
    g_error ("The settings schema %s is not installed", SOLVENT_APP_ID);
  return schema;
}

/* Without a session bus, dconf would accept changes and lose them. */
static GSettingsBackend *
find_backend (void)
{
  GApplication *application = g_application_get_default ();
  g_autofree char *path = NULL;

  if (g_getenv ("GSETTINGS_BACKEND") != NULL || application == NULL ||
      g_application_get_dbus_connection (application) != NULL)
    return g_settings_backend_get_default ();

  path = g_build_filename (g_get_user_config_dir (), "glib-2.0", "settings", "keyfile", NULL);
  return g_keyfile_settings_backend_new (path, "/", NULL);
}

GSettings *
solvent_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema ();
      g_autoptr (GSettingsBackend) backend = find_backend ();

      settings = g_settings_new_full (schema, backend, NULL);
    }
  return settings;
}

void
solvent_settings_get_runs (int *min_run, int *max_run)
{
  int most = g_settings_get_int (solvent_settings_get (), "crucible-max-run");

  /* Another program may have set the keys one at a time. */
  *min_run = g_settings_get_int (solvent_settings_get (), "crucible-min-run");
  *max_run = MAX (most, *min_run);
}

void
solvent_settings_set_runs (int min_run, int max_run)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsBackend) backend = NULL;
  g_autoptr (GSettings) batch = NULL;

  g_object_get (solvent_settings_get (), "settings-schema", &schema, "backend", &backend, NULL);
  batch = g_settings_new_full (schema, backend, NULL);
  g_settings_delay (batch);
  g_settings_set_int (batch, "crucible-min-run", min_run);
  g_settings_set_int (batch, "crucible-max-run", MAX (min_run, max_run));
  g_settings_apply (batch);
}

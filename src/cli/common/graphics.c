#include "cli/common/graphics.h"

#include "core/base/error.h"
#include "core/base/file.h"
#include "picture/decode.h"

#include <glib/gi18n.h>
#include <gmodule.h>

static GModule *module;

gboolean
cli_graphics_load (GError **error)
{
  g_autofree char *uninstalled = NULL;

  if (module != NULL)
    return TRUE;
  uninstalled = solvent_file_find_beside_program (GRAPHICS_NAME);
  module = g_module_open (uninstalled != NULL ? uninstalled : GRAPHICS_FOLDER "/" GRAPHICS_NAME,
                          G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  return module != NULL ||
         solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                            _ ("The part of Solvent that handles pictures could not be loaded: %s"),
                            g_module_error ());
}

gpointer
cli_graphics_find (const char *name)
{
  gpointer function = NULL;

  if (!g_module_symbol (module, name, &function))
    g_error ("%s is not in %s", name, GRAPHICS_NAME);
  return function;
}

SolventPixels *
cli_graphics_decode (GBytes *bytes, GError **error)
{
  return cli_graphics_load (error) ? CLI_GRAPHICS (solvent_decode_picture) (bytes, error) : NULL;
}

GBytes *
cli_graphics_export (DrawFigure *figure, DrawFormat format, GError **error)
{
  g_autofree DrawFigure *owned = figure;

  return CLI_GRAPHICS (draw_export) (owned, format, NULL, error);
}

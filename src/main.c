#include "core/base/i18n.h"
#include "ui/shell/application.h"

int
main (int argc, char **argv)
{
  g_autoptr (SolventApplication) application = NULL;

  solvent_i18n_init ();
  application = solvent_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}

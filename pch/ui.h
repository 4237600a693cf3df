/* The system headers that take most of the time to compile ui, for a build with -Dpch=true. */
#include <adwaita.h>
#include <json-glib/json-glib.h>

/* The system headers that take most of the time to compile core, for a build with -Dpch=true. */
#include <json-glib/json-glib.h>

/* The addresses at which a phone on the same network may reach this computer. */
#pragma once

#include <gio/gio.h>
#include <ifaddrs.h>

/* Those of the @interfaces that are connected and have a private or link-local IPv4 address, the
 * likeliest first, each as "192.168.1.20 (wlan0)". Fails where there is none. */
GStrv solvent_address_choose (const struct ifaddrs *interfaces, GError **error);
/* The same, of this computer's own. */
GStrv solvent_address_list (GError **error);

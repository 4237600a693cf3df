#include "phone/address.h"

#include <glib/gi18n.h>
#include <net/if.h>
#include <netinet/in.h>

#define N_RANKS 10

/* The lower, the likelier. A phone is on Wi-Fi, or tethered. Containers, virtual machines and VPNs
 * have private addresses too, and only the interface's name tells them from a real network. */
static int
rank (const struct ifaddrs *entry, GInetAddress *ip)
{
  gboolean is_wired = g_regex_match_simple ("^(en|eth|usb|bond|br[0-9])", entry->ifa_name, 0, 0);
  int kind = g_str_has_prefix (entry->ifa_name, "wl") ? 0 : is_wired ? 2 : 4;

  if (entry->ifa_flags & IFF_POINTOPOINT)
    kind = 6;
  if (g_inet_address_get_is_link_local (ip)) /* no router has answered */
    return kind + 3;
  if (!g_inet_address_get_is_site_local (ip))
    return N_RANKS;
  return g_inet_address_to_bytes (ip)[0] == 192 ? kind : kind + 1; /* as home routers hand out */
}

GStrv
solvent_address_choose (const struct ifaddrs *interfaces, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) chosen = NULL;

  for (int wanted = 0; wanted < N_RANKS; wanted++)
    for (const struct ifaddrs *entry = interfaces; entry != NULL; entry = entry->ifa_next)
      if (entry->ifa_addr != NULL && entry->ifa_addr->sa_family == AF_INET &&
          (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING)
        {
          const guint8 *bytes = (guint8 *) &((struct sockaddr_in *) entry->ifa_addr)->sin_addr;
          g_autoptr (GInetAddress) ip = g_inet_address_new_from_bytes (bytes, G_SOCKET_FAMILY_IPV4);
          g_autofree char *number = g_inet_address_to_string (ip);
          g_autofree char *name = g_utf8_make_valid (entry->ifa_name, -1);
          g_autofree char *both = g_strdup_printf ("%s (%s)", number, name);

          if (rank (entry, ip) == wanted)
            g_strv_builder_add (builder, both);
        }
  chosen = g_strv_builder_end (builder);
  if (chosen[0] != NULL)
    return g_steal_pointer (&chosen);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NETWORK_UNREACHABLE,
                       _ ("This computer is on no private network. Join the phone’s Wi-Fi or its "
                          "hotspot, and try again. Or copy the screenshot over, and paste it."));
  return NULL;
}

GStrv
solvent_address_list (GError **error)
{
  struct ifaddrs *interfaces = NULL;
  GStrv chosen = solvent_address_choose (getifaddrs (&interfaces) == 0 ? interfaces : NULL, error);

  g_clear_pointer (&interfaces, freeifaddrs);
  return chosen;
}

/* Part of the probe, so that no test and no monkey can make the app listen beyond loopback.
 *
 * The app sees only the made-up networks in SOLVENT_NETWORKS, such as "wlan0=192.168.1.20
 * eth0=...". Whichever address it then binds, it gets 127.0.0.1.
 */

#include <arpa/inet.h>
#include <glib.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/syscall.h>
#include <unistd.h>

#define DEFAULT_NETWORKS "docker0=172.17.0.1 wlan0=192.168.1.20"

int
getifaddrs (struct ifaddrs **ifap)
{
  const char *given = g_getenv ("SOLVENT_NETWORKS");
  g_auto (GStrv) words = g_strsplit_set (given != NULL ? given : DEFAULT_NETWORKS, " =", -1);

  *ifap = NULL;
  for (guint i = 0; words[i] != NULL && words[i + 1] != NULL; i += 2)
    {
      struct sockaddr_in address = { AF_INET, .sin_addr = { inet_addr (words[i + 1]) } };

      *ifap = g_new0 (struct ifaddrs, 1);
      **ifap = (struct ifaddrs){ NULL, g_strdup (words[i]), IFF_UP | IFF_RUNNING,
                                 g_memdup2 (&address, sizeof address) };
      ifap = &(*ifap)->ifa_next;
    }
  return 0;
}

void
freeifaddrs (struct ifaddrs *ifa)
{
  for (struct ifaddrs *next; ifa != NULL; ifa = next)
    {
      next = ifa->ifa_next;
      g_free (ifa->ifa_name);
      g_free (ifa->ifa_addr);
      g_free (ifa);
    }
}

int
bind (int fd, const struct sockaddr *addr, socklen_t len)
{
  struct sockaddr_in loopback = { AF_INET, .sin_addr = { htonl (INADDR_LOOPBACK) } };

  if (addr->sa_family == AF_INET || addr->sa_family == AF_INET6) /* the latter then fails */
    return (int) syscall (SYS_bind, fd, &loopback, sizeof loopback);
  return (int) syscall (SYS_bind, fd, addr, len);
}

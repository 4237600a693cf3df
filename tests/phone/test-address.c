/* The choice among made-up interfaces. Nothing here opens a socket. */
#include "phone/address.h"

#include <arpa/inet.h>
#include <net/if.h>

#define ENTRY(name, flags, number)                                                                 \
  {                                                                                                \
    NULL, (char[]){ name }, IFF_UP | (flags), (struct sockaddr *) &(struct sockaddr_in)            \
    {                                                                                              \
      AF_INET, .sin_addr = { inet_addr (number) }                                                  \
    }                                                                                              \
  }

static GStrv
choose (struct ifaddrs *entries, gsize count, GError **error)
{
  for (gsize i = 1; i < count; i++)
    entries[i - 1].ifa_next = &entries[i];
  return solvent_address_choose (entries, error);
}

static void
test_likeliest_first (void)
{
  struct ifaddrs entries[] = {
    ENTRY ("tun0", IFF_RUNNING | IFF_POINTOPOINT, "10.8.0.2"),
    ENTRY ("docker0", IFF_RUNNING, "172.17.0.1"),
    ENTRY ("virbr0", IFF_RUNNING, "192.168.122.1"),
    ENTRY ("enp3s0", IFF_RUNNING, "192.168.1.5"),
    ENTRY ("wlp2s0", IFF_RUNNING, "10.0.0.7"),
    ENTRY ("usb0", IFF_RUNNING, "169.254.3.4"),
  };
  const char *expected[] = { "10.0.0.7 (wlp2s0)",
                             "192.168.1.5 (enp3s0)",
                             "192.168.122.1 (virbr0)",
                             "172.17.0.1 (docker0)",
                             "169.254.3.4 (usb0)",
                             "10.8.0.2 (tun0)",
                             NULL };
  g_auto (GStrv) chosen = choose (entries, G_N_ELEMENTS (entries), NULL);

  g_assert_cmpstrv (chosen, expected);
}

static void
test_none_is_private (void)
{
  struct ifaddrs entries[] = {
    ENTRY ("lo", IFF_RUNNING | IFF_LOOPBACK, "127.0.0.1"),
    ENTRY ("eth0", IFF_RUNNING, "192.0.2.7"),
    ENTRY ("eth1", IFF_RUNNING, "172.32.0.1"),
    ENTRY ("wlan0", 0, "192.168.1.20"),
    { NULL, (char[]){ "wlan1" }, IFF_UP | IFF_RUNNING, NULL },
  };
  g_autoptr (GError) error = NULL;

  g_assert_null (choose (entries, G_N_ELEMENTS (entries), &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NETWORK_UNREACHABLE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/phone/address/likeliest-first", test_likeliest_first);
  g_test_add_func ("/phone/address/none-is-private", test_none_is_private);
  return g_test_run ();
}

#include "core/base/random.h"

guint64
solvent_random_next (SolventRandom *self)
{
  guint64 bits = self->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

guint32
solvent_random_below (SolventRandom *self, guint32 bound)
{
  return (guint32) (((solvent_random_next (self) >> 32) * bound) >> 32);
}

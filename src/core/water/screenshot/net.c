#include "core/water/screenshot/net.h"

#include "core/water/screenshot/kernel.h"

#include <gio/gio.h>
#include <math.h>

#define MAX_LAYERS 4 /* in a part */

/* A convolution. A kernel of 3 is centred on its cell; any other starts there. */
typedef struct
{
  int n_inputs, n_outputs, height, width, stride_y, stride_x;
  gboolean rectified;
  float *weights; /* for each SHOT_KERNEL_CHANNELS outputs, as a ShotKernelJob takes them */
} Layer;

typedef struct
{
  Layer layers[SHOT_NET_N_PARTS][MAX_LAYERS];
} Nets;

/* glib-compile-resources writes this. Calling it is what links the weights in. */
GResource *shot_weights_get_resource (void);

static int
count_layers (ShotNetPart part)
{
  static const int counts[SHOT_NET_N_PARTS] = {
    [SHOT_NET_FINE] = 4,   [SHOT_NET_MIDDLE] = 2, [SHOT_NET_COARSE] = 3,
    [SHOT_NET_MIX] = 2,    [SHOT_NET_CELLS] = 2,  [SHOT_NET_FLATTEN] = 4,
    [SHOT_NET_EIGHTH] = 3, [SHOT_NET_ROWS] = 2,   [SHOT_NET_WHOLE] = 2,
  };

  return MAX (counts[part], 1);
}

static int
read_integer (const guint8 **data)
{
  *data += 2;
  return (*data)[-2] | (*data)[-1] << 8;
}

static float
read_half_float (const guint8 **data)
{
  int bits = read_integer (data), exponent = bits >> 10 & 31;
  float size = ((bits & 1023) + (exponent > 0) * 1024) * 0x1p-25f * (1U << MAX (exponent, 1));

  return bits >> 15 ? -size : size;
}

static gsize
count_terms (const Layer *layer)
{
  return 1 + (gsize) layer->height * layer->width * layer->n_inputs;
}

/* trainer/weights.py describes the file. */
static void
read_layer (Layer *layer, const guint8 **data)
{
  const int block = SHOT_KERNEL_CHANNELS;
  int shape[7];
  gsize n_terms;

  for (gsize i = 0; i < G_N_ELEMENTS (shape); i++)
    shape[i] = read_integer (data);
  *layer = (Layer){ shape[0], (shape[1] + block - 1) / block * block,
                    shape[2], shape[3],
                    shape[4], shape[5],
                    shape[6] };
  n_terms = count_terms (layer);
  layer->weights = g_new0 (float, n_terms * layer->n_outputs);
  for (gsize term = 0; term < n_terms; term++)
    for (int out = 0; out < shape[1]; out++)
      layer->weights[(out / block * n_terms + term) * block + out % block] = read_half_float (data);
}

static gpointer
read_nets (gpointer unused)
{
  g_autoptr (GBytes) file =
      g_resource_lookup_data (shot_weights_get_resource (), "/app/solvent/reader/weights.bin",
                              G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  const guint8 *data = g_bytes_get_data (file, NULL), *end = data + g_bytes_get_size (file);
  Nets *nets = g_new0 (Nets, 1);

  for (ShotNetPart part = 0; part < SHOT_NET_N_PARTS; part++)
    for (int i = 0; i < count_layers (part); i++)
      read_layer (&nets->layers[part][i], &data);
  g_assert (data == end);
  return nets;
}

static ShotTensor *
convolve (const Layer *layer, const ShotTensor *input)
{
  int above = layer->height == 3, before = layer->width == 3;
  ShotTensor *output = shot_tensor_new (
      (input->width + 2 * before - layer->width) / layer->stride_x + 1,
      (input->height + 2 * above - layer->height) / layer->stride_y + 1, layer->n_outputs);
  ShotKernel kernel = shot_kernel_choose ();
  ShotKernelJob job = { .n_rows = layer->height,
                        .row_length = layer->width * layer->n_inputs,
                        .row_stride = (gsize) (input->width + 2) * input->channels,
                        .least = layer->rectified ? 0 : -INFINITY };

  g_assert (input->channels == layer->n_inputs);
  for (int y = 0; y < output->height; y++)
    for (int channel = 0; channel < layer->n_outputs; channel += SHOT_KERNEL_CHANNELS)
      for (int first = 0; first < output->width; first += SHOT_KERNEL_CELLS)
        {
          /* A short job does the row's last cell several times. */
          for (int i = 0; i < SHOT_KERNEL_CELLS; i++)
            {
              int x = MIN (first + i, output->width - 1);

              job.inputs[i] =
                  shot_tensor_at (input, x * layer->stride_x - before, y * layer->stride_y - above);
              job.outputs[i] = shot_tensor_at (output, x, y) + channel;
            }
          job.weights = layer->weights + channel * count_terms (layer);
          kernel (&job);
        }
  return output;
}

ShotTensor *
shot_net_run (ShotNetPart part, const ShotTensor *input)
{
  static GOnce once = G_ONCE_INIT;
  const Nets *nets = g_once (&once, read_nets, NULL);
  ShotTensor *output = convolve (&nets->layers[part][0], input);

  for (int i = 1; i < count_layers (part); i++)
    {
      g_autofree ShotTensor *before = output;

      output = convolve (&nets->layers[part][i], before);
    }
  return output;
}

#include "runner/crypto/cir-scrypt.h"

#include <nettle/pbkdf2.h>
#include <string.h>

#define SALSA_WORDS 16

#define STIR(x, target, a, b, bits)                                                                \
  ((x)[target] ^= ((x)[a] + (x)[b]) << (bits) | ((x)[a] + (x)[b]) >> (32 - (bits)))
#define QUARTER_ROUND(x, a, b, c, d)                                                               \
  (STIR (x, b, a, d, 7), STIR (x, c, b, a, 9), STIR (x, d, c, b, 13), STIR (x, a, d, c, 18))

static void
salsa_8 (guint32 *block)
{
  guint32 x[SALSA_WORDS];

  memcpy (x, block, sizeof x);
  for (int round = 0; round < 8; round += 2)
    {
      QUARTER_ROUND (x, 0, 4, 8, 12);
      QUARTER_ROUND (x, 5, 9, 13, 1);
      QUARTER_ROUND (x, 10, 14, 2, 6);
      QUARTER_ROUND (x, 15, 3, 7, 11);
      QUARTER_ROUND (x, 0, 1, 2, 3);
      QUARTER_ROUND (x, 5, 6, 7, 4);
      QUARTER_ROUND (x, 10, 11, 8, 9);
      QUARTER_ROUND (x, 15, 12, 13, 14);
    }
  for (int i = 0; i < SALSA_WORDS; i++)
    block[i] += x[i];
}

/* The results of the even blocks fill the first half of @out, and those of the odd ones the rest.
 */
static void
mix_blocks (const guint32 *in, guint32 *out, gsize words)
{
  guint32 x[SALSA_WORDS];

  memcpy (x, in + words - SALSA_WORDS, sizeof x);
  for (gsize block = 0; block < words / SALSA_WORDS; block++)
    {
      for (int i = 0; i < SALSA_WORDS; i++)
        x[i] ^= in[block * SALSA_WORDS + i];
      salsa_8 (x);
      memcpy (out + block / 2 * SALSA_WORDS + block % 2 * words / 2, x, sizeof x);
    }
}

/* @table has room for @cost + 1 copies of @lane. */
static void
mix_lane (guint32 *lane, gsize words, guint cost, guint32 *table)
{
  guint32 *last = table + cost * words;

  for (gsize i = 0; i < words; i++)
    table[i] = GUINT32_FROM_LE (lane[i]);
  for (gsize row = 0; row < cost; row++)
    mix_blocks (table + row * words, table + (row + 1) * words, words);

  for (guint step = 0; step < cost; step++)
    {
      const guint32 *row = table + last[words - SALSA_WORDS] % cost * words;

      for (gsize i = 0; i < words; i++)
        lane[i] = last[i] ^ row[i];
      mix_blocks (lane, last, words);
    }
  for (gsize i = 0; i < words; i++)
    lane[i] = GUINT32_TO_LE (last[i]);
}

gboolean
cir_scrypt (const GByteArray *password,
            const GByteArray *salt,
            guint cost,
            guint block_size,
            guint lanes,
            GByteArray *out)
{
  gsize words = (gsize) block_size * 2 * SALSA_WORDS;
  gsize lane_bytes = words * sizeof (guint32);
  g_autofree guint32 *table = g_try_malloc_n ((gsize) cost + 1, lane_bytes);
  g_autofree guint32 *state = g_try_malloc_n (lanes, lane_bytes);

  if (cost < 2 || (cost & (cost - 1)) != 0 || table == NULL || state == NULL)
    return FALSE;

  pbkdf2_hmac_sha256 (password->len, password->data, 1, salt->len, salt->data, lanes * lane_bytes,
                      (guint8 *) state);
  for (gsize lane = 0; lane < lanes; lane++)
    mix_lane (state + lane * words, words, cost, table);
  pbkdf2_hmac_sha256 (password->len, password->data, 1, lanes * lane_bytes, (guint8 *) state,
                      out->len, out->data);
  return TRUE;
}

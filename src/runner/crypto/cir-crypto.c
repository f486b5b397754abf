#include "runner/crypto/cir-crypto.h"

#include <nettle/base16.h>
#include <nettle/hmac.h>
#include <nettle/nettle-meta.h>
#include <nettle/pbkdf2.h>
#include <string.h>

#include "runner/crypto/cir-scrypt.h"

typedef struct
{
  const struct nettle_hash *hash;
  gpointer outer;
  gpointer inner;
  gpointer state;
} Mac;

/* Even with no bytes, its data is not NULL. */
static GByteArray *
new_bytes (guint length)
{
  return g_byte_array_set_size (g_byte_array_sized_new (MAX (length, 1)), length);
}

static GByteArray *
from_hex (const char *hex)
{
  GByteArray *bytes = new_bytes (hex != NULL ? (guint) (strlen (hex) / 2) : 0);

  for (gsize i = 0; hex != NULL && i < bytes->len; i++)
    bytes->data[i] =
        (guint8) (g_ascii_xdigit_value (hex[2 * i]) * 16 + g_ascii_xdigit_value (hex[2 * i + 1]));
  return bytes;
}

static char *
to_hex (const GByteArray *bytes)
{
  char *hex = g_malloc0 (BASE16_ENCODE_LENGTH ((gsize) bytes->len) + 1);

  base16_encode_update (hex, bytes->len, bytes->data);
  return hex;
}

static Mac *
mac_new (const struct nettle_hash *hash, const GByteArray *key)
{
  Mac *self = g_new (Mac, 1);

  *self = (Mac){ hash, g_malloc (hash->context_size), g_malloc (hash->context_size),
                 g_malloc (hash->context_size) };
  hmac_set_key (self->outer, self->inner, self->state, hash, key->len, key->data);
  return self;
}

static void
mac_free (Mac *self)
{
  g_free (self->outer);
  g_free (self->inner);
  g_free (self->state);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Mac, mac_free)

static void
mac_update (gpointer data, size_t length, const guint8 *bytes)
{
  Mac *self = data;

  hmac_update (self->state, self->hash, length, bytes);
}

static void
mac_digest (gpointer data, size_t length, guint8 *out)
{
  Mac *self = data;

  hmac_digest (self->outer, self->inner, self->state, self->hash, length, out);
}

static char *
compute_hash (const struct nettle_hash *hash, const GByteArray *message)
{
  g_autofree gpointer state = g_malloc (hash->context_size);
  g_autoptr (GByteArray) out = new_bytes (hash->digest_size);

  hash->init (state);
  hash->update (state, message->len, message->data);
  hash->digest (state, out->len, out->data);
  return to_hex (out);
}

static char *
compute_hmac (const struct nettle_hash *hash, const GByteArray *key, const GByteArray *message)
{
  g_autoptr (Mac) mac = mac_new (hash, key);
  g_autoptr (GByteArray) out = new_bytes (hash->digest_size);

  mac_update (mac, message->len, message->data);
  mac_digest (mac, out->len, out->data);
  return to_hex (out);
}

static char *
compute_pbkdf2 (const struct nettle_hash *hash,
                const GByteArray *password,
                const GByteArray *salt,
                guint iterations,
                GByteArray *out)
{
  g_autoptr (Mac) mac = mac_new (hash, password);

  pbkdf2 (mac, mac_update, mac_digest, hash->digest_size, iterations, salt->len, salt->data,
          out->len, out->data);
  return to_hex (out);
}

char *
cir_crypto_compute (const char *operation,
                    const char *digest,
                    const char *key,
                    const char *data,
                    guint length,
                    guint cost,
                    guint block_size,
                    guint lanes)
{
  const struct nettle_hash *hash = digest != NULL ? nettle_lookup_hash (digest) : NULL;
  g_autoptr (GByteArray) secret = from_hex (key);
  g_autoptr (GByteArray) message = from_hex (data);
  g_autoptr (GByteArray) out = NULL;

  if (length > CIR_CRYPTO_MAX_KEY_BYTES)
    return NULL;

  out = new_bytes (length);
  if (g_strcmp0 (operation, "scrypt") == 0)
    return cir_scrypt (secret, message, cost, block_size, lanes, out) ? to_hex (out) : NULL;
  if (hash == NULL)
    return NULL;
  if (g_strcmp0 (operation, "pbkdf2") == 0)
    return cost > 0 ? compute_pbkdf2 (hash, secret, message, cost, out) : NULL;
  if (g_strcmp0 (operation, "hmac") == 0)
    return compute_hmac (hash, secret, message);
  return g_strcmp0 (operation, "hash") == 0 ? compute_hash (hash, message) : NULL;
}

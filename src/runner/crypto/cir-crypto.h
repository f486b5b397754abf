/* The arithmetic of node:crypto, by Nettle. OpenSSL would add a millisecond to every start. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CIR_CRYPTO_MAX_KEY_BYTES (1 << 20)

/* Bytes come and go in hexadecimal. @digest is one of Nettle's names, such as `sha3_256`.
 *
 *   operation  key       data     also reads
 *   hash                 message  digest
 *   hmac       key       message  digest
 *   pbkdf2     password  salt     digest, length, cost (the iterations)
 *   scrypt     password  salt     length, cost (N), block_size (r), lanes (p)
 *
 * Returns: (transfer full) (nullable): the result, or NULL if an argument is not valid */
char *cir_crypto_compute (const char *operation,
                          const char *digest,
                          const char *key,
                          const char *data,
                          guint length,
                          guint cost,
                          guint block_size,
                          guint lanes);

G_END_DECLS

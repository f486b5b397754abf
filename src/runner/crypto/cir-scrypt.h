/* scrypt (RFC 7914), which Nettle lacks. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Fills @out, whose length is that of the key wanted.
 * Returns: FALSE if the costs are not valid, or need more memory than there is */
gboolean cir_scrypt (const GByteArray *password,
                     const GByteArray *salt,
                     guint cost,
                     guint block_size,
                     guint lanes,
                     GByteArray *out);

G_END_DECLS

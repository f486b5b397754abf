/* Holds a sentence to the claims that it makes. */
#pragma once

#include "story-claims.h"
#include "story-world.h"

G_BEGIN_DECLS

/* The transitions from <= index < to are those of the sentence. */
typedef struct
{
  const GArray *events;
  guint from;
  guint to;
  guint thread; /* the one that it is said of */
} Span;

GArray *compile_laws (const Claim *claims);

/* Returns: (nullable): what is wrong with the sentence @whole */
const char *judge (const Span *step, const GArray *laws, const char *whole);

/* The judge's parts. */
const Event *at (const Span *span, guint index);
const Event *find_event (const Span *span, guint from, CirKind kind, guint id);
gboolean is_one_of (const char *word, const char *words);
gboolean is_about (const Span *span, guint index, const Claim *claim);
gboolean
agrees (const Span *span, guint index, const Claim *claim, const char *slot, const char *said);

G_END_DECLS

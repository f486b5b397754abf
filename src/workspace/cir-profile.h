/* What all of a user's windows share: the settings, the progress and the language.
 *
 * Signals: "language-changed"; "notice", when cir_profile_take_notices() has something new. */
#pragma once

#include "lessons/cir-progress.h"
#include "workspace/cir-settings.h"

G_BEGIN_DECLS

#define CIR_TYPE_PROFILE (cir_profile_get_type ())
G_DECLARE_FINAL_TYPE (CirProfile, cir_profile, CIR, PROFILE, GObject)

/* Returns: (transfer full): the one in use, or else a new one, in the remembered language */
CirProfile *cir_profile_dup_default (void);

CirSettings *cir_profile_get_settings (CirProfile *self);
CirProgress *cir_profile_get_progress (CirProfile *self);

/* Switches every window, without remembering the choice. @language: (nullable): the system's */
void cir_profile_use_language (CirProfile *self, const char *language);

/* A notice tells of stored work that could not be read, or was set aside. It waits until a window
 * takes it, since most files are read before there is one. */
void cir_profile_add_notice (CirProfile *self, const char *notice);

/* Returns: (transfer full) (nullable): those not yet taken, a paragraph each */
char *cir_profile_take_notices (CirProfile *self);

G_END_DECLS

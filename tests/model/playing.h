/* Runs a session from a test, with no widgets. */
#pragma once

#include "session/cir-session.h"

#define WAIT_WHILE(condition)                                                                      \
  while (condition)                                                                                \
  g_main_context_iteration (NULL, TRUE)

/* Returns once the run is whole. It plays at the top speed. */
CirSession *open_session (const char *source);

/* Returns once Run has paused. */
void play (CirPlayer *player);

void assert_told (CirPlayer *player, const char *part);

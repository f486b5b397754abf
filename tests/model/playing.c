#include "playing.h"

#include "support.h"

CirSession *
open_session (const char *source)
{
  CirSession *session = cir_session_new ();

  cir_session_load (session, CIR_OWNER_DOCUMENT, NULL, source);
  cir_player_set_speed (cir_session_get_player (session), CIR_PLAYER_MAX_SPEED);
  WAIT_WHILE (cir_session_is_busy (session));
  return session;
}

void
assert_told (CirPlayer *player, const char *part)
{
  g_autofree char *sentence = cir_player_dup_narration (player, CIR_TEXT_PLAIN);

  assert_contains (sentence, part);
}

void
play (CirPlayer *player)
{
  cir_player_set_playing (player, TRUE);
  WAIT_WHILE (cir_player_get_playing (player));
}

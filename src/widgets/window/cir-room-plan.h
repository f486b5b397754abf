/* Chooses the size of the text and shares the window among its parts, for the run at hand. It works
 * by arithmetic, since a widget can only be measured at the size that it is styled with. */
#pragma once

#include "widgets/window/cir-room-needs.h"

G_BEGIN_DECLS

/* Lengths are in pixels. */
typedef struct
{
  const CirRoomNeeds *needs;
  PangoContext *context;
  CirSceneOptions scene;
  double width; /* between the header and the transport */
  double height;
  gboolean projector;
  gboolean first_class; /* its code should not scroll */
  gboolean has_note;
  gboolean has_run; /* the outputs and the narration are on show */
  gboolean has_console;
  CirTab tab;
} CirRoom;

typedef struct
{
  int text;
  double code_width;
  double code_height; /* that would show all of it, and so is the next */
  double outputs_height;
  double narration_height;
  gboolean note_above_code; /* and not above the stage */
  gboolean console_beside;  /* another tab, and not under it */
  double console_share;     /* of their width or their height */
} CirRoomPlan;

/* Returns: the largest size up to @most at which nothing scrolls or is left out, or else @least */
int cir_room_choose_text (const CirRoom *room, int least, int most);

CirRoomPlan cir_room_plan (const CirRoom *room, int text);

/* Returns: how much of @height goes to the code, and not to the outputs under it */
double cir_room_plan_split (const CirRoomPlan *self, double height);

G_END_DECLS

/* What the story's English sentences claim, and what must be in the trace for each to be true. */
#pragma once

#include "trace/cir-transition.h"

G_BEGIN_DECLS

typedef enum
{
  WAS_EMPTY = 1 << 0,    /* the stack, before the transition */
  IS_EMPTY = 1 << 1,     /* the stack, in the picture at the end of the step */
  IS_BUSY = 1 << 2,      /* likewise */
  NO_MICROTASK = 1 << 3, /* is queued after the transition */
  NOTHING_QUEUED = 1 << 4,
  THREW = 1 << 5,
  DID_NOT_THROW = 1 << 6,
  IS_ASYNC = 1 << 7, /* the frame owns the promise that it settles */
  SETTLES = 1 << 8,  /* the frame's own promise is the one that settles in this step */
  NO_PROMISE = 1 << 9,
  UNHANDLED = 1 << 10,     /* nothing has been registered on its promise */
  NOT_RESTARTED = 1 << 11, /* the interval at the bottom of the stack never waits again */
  QUIET = 1 << 12,         /* the frame leaves with no box moved */
  DUE = 1 << 13,           /* the box's wait has run its time */
  FIRST_ENTRY = 1 << 14,   /* the frame has not been on the stack before */
  POOL_IS_FULL = 1 << 15,
  GREW = 1 << 16, /* the buffer holds more than it did */
  SHRANK = 1 << 17,
  HOLDS_NOTHING = 1 << 18,
  PAST_MARK = 1 << 19,
  CEASED = 1 << 20, /* the side was full, held or paused, and is so no longer */
  FEEDS_A_SIDE = 1 << 21,
  WORKER_LIVES = 1 << 22,
  GIVES_PENDING = 1 << 23,
} Condition;

/* Wherever `pattern` matches a sentence, one transition of its step must be of one of the `kinds`,
 * have the values that are not 0, meet the `conditions`, and agree with every {slot}. It must
 * be of the worker that the sentence opens with, or else of the main thread, unless it is an
 * ending.
 *
 *   {box} {top} {below}   the box that it is about; the top frame before it, and its caller
 *   {waiting}             a box that still waits at the end of the step
 *   {awaited}             a pending promise on which a paused function still waits
 *   {motion}              the property or animation in its label, and the element
 *   {event}               what it listens for
 *   {script}              its script, by its file or its line
 *   {promise}             its promise, by name or by where it is from
 *   {text} {quote} {api}  its `text` as code, and as output; its `detail`, or else the top frame
 *   {label} {queue} {phase} {line} {code}    its own; {code} is an exit code
 *   {clock} {due}         its time; when its wait ends
 *   {delay} {wait} {late} how long that was asked to take, will take, and is overdue
 *   {many}                how many such transitions the step has
 *   {left}                how many boxes that began to wait in the step still do
 *   {thread} {worker}     its thread by name, and by number or as the one that it starts
 *   {seat} {stream}       its seat in the pool; its side of a stream
 *   {held} {mark}         what that holds, and its high-water mark
 *   {word} {number} {rest}   a keyword, a number or a message about which nothing is claimed
 */
typedef struct
{
  const char *pattern;
  guint kinds;
  Condition conditions;
  CirOrigin origin;
  CirState state; /* of its promise */
  CirQueue queue;
  CirFact fact;
  CirFlow flow;
  CirReason reason;
  const char *detail;
} Claim;

/* Each ends with a claim that has no pattern. */
extern const Claim step_claims[];
extern const Claim cause_claims[];

G_END_DECLS

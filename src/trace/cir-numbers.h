/* The numbers that several parts must agree on: the runner's loop, its JavaScript, which gets them
 * from cir-bridge.c, and the sentences that quote them. */
#pragma once

/* The microtasks and ticks of one drain that are recorded. The rest run unrecorded. */
#define CIR_RECORDED_JOBS_PER_DRAIN 20000

/* The limits that end a run. */
#define CIR_MAX_JOBS_PER_DRAIN 250000
#define CIR_MAX_TASKS 10000
#define CIR_MAX_TRANSITIONS 1000000
#define CIR_MAX_TASK_SECONDS 10
#define CIR_MAX_MEMORY_MB 1024
#define CIR_MAX_CONSOLE_MB 16
#define CIR_MAX_WORKERS 16 /* alive at once */
#define CIR_MAX_WORKERS_IN_ALL 100

/* Code with more sites than this is not described, and gets only the findings that need none. */
#define CIR_MAX_SITES 5000

/* The browser: the least that a deeply nested timer waits, and how long a dialog stays open. */
#define CIR_CLAMPED_DELAY_MS 4
#define CIR_DIALOG_MS 1000

/* The painted page: its elements, the options of one list, the characters of one text, and 1em. */
#define CIR_PAGE_MAX_ELEMENTS 300
#define CIR_PAGE_MAX_TEXT 1000
#define CIR_PAGE_FONT_PIXELS 16.0

/* Node.js: its shortest timer, one trip to the thread pool, and the exit code for a top-level
 * `await` that never settled. */
#define CIR_NODE_MIN_DELAY_MS 1
#define CIR_NODE_TRIP_MS 0.1
#define CIR_NODE_UNSETTLED_AWAIT_CODE 13

/* libuv's pool: its seats, unless `UV_THREADPOOL_SIZE` asks for others, and the most simulated. */
#define CIR_NODE_POOL_SEATS 4
#define CIR_NODE_MAX_POOL_SEATS 16

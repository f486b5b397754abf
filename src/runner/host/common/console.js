// The console. Each call is a frame, and prints at most one entry.

import { builtin, define, format, inspect, load, log, readClock } from '../core.js';
import { Map, Symbol, defineProperty } from '../intrinsics.js';

const GROUP_INDENT = '  ';
const counts = new Map();
const timers = new Map();
let indent = '';

function print(level, text) {
  log(level, indent && text ? indent + text.replaceAll('\n', `\n${indent}`) : indent + text);
}

// The commonest calls go straight to the runner, since every host frame costs a debugger hook.
const printerOf =
  (level) =>
  (...args) =>
    indent ? print(level, format(args)) : log(level, format(args));

const pad = (number) => String(Math.floor(number)).padStart(2, '0');

function formatDuration(ms) {
  if (ms < 1000) return `${Number(ms.toFixed(3))}ms`;
  if (ms < 60_000) return `${(ms / 1000).toFixed(3)}s`;
  const seconds = ((ms % 60_000) / 1000).toFixed(3).padStart(6, '0');
  const minutes = (ms / 60_000) % 60;
  if (ms < 3_600_000) return `${Math.floor(minutes)}:${seconds} (m:ss.mmm)`;
  return `${Math.floor(ms / 3_600_000)}:${pad(minutes)}:${seconds} (h:mm:ss.mmm)`;
}

function printElapsed(method, label, extras) {
  if (!timers.has(label)) {
    print('warn', `Warning: No such label '${label}' for console.${method}()`);
    return;
  }
  const elapsed = formatDuration(readClock() - timers.get(label));
  print('log', format(['%s: %s', label, elapsed, ...extras]));
}

function group(...args) {
  if (args.length > 0) print('log', format(args));
  indent += GROUP_INDENT;
}

const methods = {
  log: printerOf('log'),
  info: printerOf('info'),
  debug: printerOf('debug'),
  warn: printerOf('warn'),
  error: printerOf('error'),
  dirxml: printerOf('log'),
  dir: (value, options) => print('log', inspect(value, { customInspect: false, ...options })),

  table(data, columns) {
    const isTabular = typeof data === 'object' && data !== null;
    print(
      'log',
      isTabular ? load('common/console-table.js').drawTable(data, columns) : format([data]),
    );
  },

  trace(...args) {
    const { stack } = new Error();
    const frames = stack.includes('\n') ? stack.slice(stack.indexOf('\n')) : '';
    print('log', `${args.length > 0 ? `Trace: ${format(args)}` : 'Trace'}${frames}`);
  },

  assert(condition, ...args) {
    if (condition) return;
    const heading =
      typeof args[0] === 'string' ? `Assertion failed: ${args.shift()}` : 'Assertion failed';
    print('error', format([heading, ...args]));
  },

  count(label = 'default') {
    const count = (counts.get(`${label}`) ?? 0) + 1;
    counts.set(`${label}`, count);
    print('log', `${label}: ${count}`);
  },

  countReset(label = 'default') {
    if (!counts.delete(`${label}`)) print('warn', `Warning: Count for '${label}' does not exist`);
  },

  group,
  groupCollapsed: group,

  groupEnd() {
    indent = indent.slice(GROUP_INDENT.length);
  },

  time(label = 'default') {
    if (!timers.has(`${label}`)) timers.set(`${label}`, readClock());
    else print('warn', `Warning: Label '${label}' already exists for console.time()`);
  },

  timeLog: (label = 'default', ...extras) => printElapsed('timeLog', `${label}`, extras),

  timeEnd(label = 'default') {
    printElapsed('timeEnd', `${label}`, []);
    timers.delete(`${label}`);
  },
};

const console = {};
for (const name of Object.keys(methods)) console[name] = builtin(`console.${name}`, methods[name]);
// These act on developer tools or a terminal, and print nothing.
for (const name of ['clear', 'profile', 'profileEnd', 'timeStamp']) console[name] = () => {};
defineProperty(console, Symbol.toStringTag, { value: 'console', configurable: true });

define(globalThis, { console });

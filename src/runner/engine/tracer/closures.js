// Knows which call a closure belongs to. Where a scope keeps nothing for closures, the debugger
// makes up an environment for it once and reuses it, so what it has as its `parent` may be another
// call's.

import { isObject, peek } from './probe.js';
import { watchers } from './program.js';
import { topFrame } from './stack.js';

/** @typedef {any} Mirror A `Debugger.Object`, a `Debugger.Environment` or a primitive. */

// Asking for a frame's environment costs more than the rest of a timer.
const MAX_BIRTHS = 20_000;
let births = 0;

/** @param {Mirror} environment */
function depthOf(environment) {
  let depth = 0;
  for (let each = environment; each; each = each.parent) depth++;
  return depth;
}

/**
 * Whether the code around a function has run only once.
 * @param {any} part
 */
function isOnlyClosure(part) {
  for (let each = part.parent; each; each = each.parent) {
    if (each.type === 'loop' || each.entries > 1) return false;
  }
  return true;
}

/**
 * @param {Mirror} madeUp An environment that the debugger has made up.
 * @returns {Mirror} The one that the running function really has in its place.
 */
function replace(madeUp) {
  const { frame, routine } = topFrame();
  const { callee } = frame;
  let isOwn = true;
  for (let each = madeUp; each.optimizedOut; each = each.parent) {
    if ((each.madeFor ??= callee) !== callee) isOwn = false;
  }
  if (callee?.birthplace) {
    const depth = depthOf(madeUp);
    let found = callee.birthplace;
    while (found && depthOf(found) > depth) found = outerOf(found);
    if (found) return found;
  }
  if (isOwn || isOnlyClosure(routine.part)) return madeUp;

  // It is better to show no closure than another call's.
  let shared = madeUp;
  for (let each = madeUp; each.parent; each = each.parent) {
    if (each.scopeKind === 'function' && each.calleeScript.startLine === 0) break;
    if (each.scopeKind === 'function' || each.scopeKind === 'lexical') shared = each.parent;
  }
  return shared;
}

/**
 * The environment around one that the learner's innermost frame can see.
 * @param {Mirror} environment
 * @returns {Mirror}
 */
export function outerOf(environment) {
  if (environment.outer === undefined) {
    const { parent } = environment;
    environment.outer = parent?.optimizedOut ? replace(parent) : parent;
  }
  return environment.outer;
}

/**
 * The value of a name in the learner's innermost frame. It runs no getter.
 * @param {string} name
 * @returns {Mirror}
 */
export function valueOf(name) {
  for (let each = topFrame().frame.environment; each; each = outerOf(each)) {
    if (each.type !== 'declarative') {
      if (isObject(each.object)) return peek(each.object, name);
    } else if (each.find(name) === each) {
      return each.getVariable(name);
    }
  }
  return undefined;
}

/**
 * A function is first seen by the call that made it, unless it is put away unseen.
 * @param {Mirror} callee
 * @param {any} part
 */
watchers.sighted = (callee, part) => {
  if (callee.birthplace !== undefined || births >= MAX_BIRTHS) return;
  callee.birthplace = null;
  const entry = topFrame();
  const maker = part.parent?.enclosing('function');
  if (!entry?.frame.onStack || (maker ? entry.routine.part !== maker : !entry.routine.isScript))
    return;
  // Each round of a loop has its own variables, so only the statement that makes it will do.
  if (part.parent.enclosing('loop')) {
    const step = entry.routine.partAt(entry.frame.offset).enclosing('step');
    if (!step?.contains(part.start)) return;
  } else if (!maker) {
    return;
  }
  births++;
  callee.birthplace = entry.frame.environment;
  for (let each = callee.birthplace; each && each.outer === undefined;) each = outerOf(each);
};

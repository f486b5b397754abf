// Records the variables that a frame can see, as they change.

import { record } from './loop.js';
import { preview } from './preview.js';
import { isObject } from './probe.js';
import { program, routineOf } from './program.js';
import { idOfPromise } from './promises.js';
import { newId } from './stack.js';

// Reading variables costs several times the step itself.
const MAX_STEPS = 20_000;
const MAX_READS = 300_000;

const scopes = new WeakMap();
const hiddenNames = new Set(['arguments']);
let globals;
let steps = 0;
let reads = 0;

/** Leaves out names that the learner did not declare, such as CommonJS's `require`. */
export const hideNames = (names) => names.forEach((name) => hiddenNames.add(name));

function newScope(origin, label, outer) {
  const scope = { id: newId(), values: new Map() };
  record('scope', { id: scope.id, origin, label, scope: outer?.id });
  return scope;
}

function namesIn(environment) {
  if (environment.type === 'object') return [...program.outline.globalNames];
  if (environment.type === 'with') return [];
  return environment.names().filter((name) => !hiddenNames.has(name) && !/^[.*#]/.test(name));
}

// The engine keeps several environments where a learner sees one scope.
function scopeFor(environment, outer, names) {
  const kind = environment.scopeKind;
  if (!outer) return (globals ??= newScope('script', 'script'));
  if (kind === 'function') {
    const routine = routineOf(environment.calleeScript);
    return routine && !routine.isScript ? newScope('function', routine.label, outer) : outer;
  }
  const isBody = /^(function (lexical|body var)|global|module|(strict )?named lambda)$/.test(kind);
  return isBody || !kind || names.length === 0 ? outer : newScope('block', undefined, outer);
}

function viewOf(environment) {
  let view = scopes.get(environment);
  if (!view) {
    const outer = environment.parent ? viewOf(environment.parent) : undefined;
    const names = /named lambda/.test(environment.scopeKind) ? [] : namesIn(environment);
    view = { environment, outer, names, scope: scopeFor(environment, outer?.scope, names) };
    scopes.set(environment, view);
  }
  return view;
}

function read({ environment }, name) {
  if (environment.type === 'object') {
    const descriptor = environment.object.getOwnPropertyDescriptor(name);
    return descriptor && 'value' in descriptor ? descriptor : undefined;
  }
  const value = environment.getVariable(name);
  // The debugger describes a name that has no value yet with a plain object.
  return isObject(value) && !(value instanceof Debugger.Object) ? undefined : { value };
}

function recordChanges(view) {
  if (view.outer) recordChanges(view.outer);
  const { id, values } = view.scope;
  reads += view.names.length;
  for (const name of view.names) {
    const found = read(view, name);
    if (!found) continue;
    const { value } = found;
    const promise = isObject(value) && value.isPromise ? idOfPromise(value) : undefined;
    const text = preview(value);
    const last = values.get(name);
    if (last?.text === text && last.promise === promise) continue;
    values.set(name, { text, promise });
    record('variable', { scope: id, label: name, text, promise });
  }
}

/** Whether values are still being recorded. */
export const isDetailed = () => steps <= MAX_STEPS && reads <= MAX_READS;

/** Records what has changed around a frame, and returns the id of its innermost scope. */
export function recordVariables(frame, isStep) {
  if (isStep) steps++;
  if (!isDetailed()) return undefined;
  const view = viewOf(frame.environment);
  recordChanges(view);
  return view.scope.id;
}

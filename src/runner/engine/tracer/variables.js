// Records the variables that a frame can see, as they change.

import { outerOf } from './closures.js';
import { record } from './loop.js';
import { countObjectReads, idOfObject, recordObjects } from './objects.js';
import { preview } from './preview.js';
import { isObject, mirror, page } from './probe.js';
import { programs, routineOf, routineOfFunction } from './program.js';
import { idOfPromise } from './promises.js';
import { newId } from './stack.js';

// Reading variables costs several times the step itself.
const MAX_STEPS = 20_000;
const MAX_READS = 300_000;
const STEPS_BEFORE_DEFERRING = 1000;
const OBJECT_READS_BEFORE_DEFERRING = 2000;

const BODY_KINDS = /^(function (lexical|body var)|global|module|(strict )?named lambda)$/;
const UNREAD = Symbol('unread');

const hiddenNames = new Set(['arguments']);
let globals;
/** Those of the global object and of the global `let`s. */
const globalViews = [];
const refreshedFor = new Set();
let steps = 0;
let reads = 0;
let lastStep = MAX_STEPS;

/** Leaves all but the first steps' variables to a second run. */
export const deferVariables = () => void (lastStep = STEPS_BEFORE_DEFERRING);

/** Records no values at all, as if their budget were spent. */
export const skipValues = () => void (reads = Infinity);

/** Leaves out names that the learner did not declare, such as CommonJS's `require`. */
export const hideNames = (names) => names.forEach((name) => hiddenNames.add(name));

function newScope(origin, label, outer) {
  const scope = { id: newId(), first: undefined, known: undefined };
  record('scope', { id: scope.id, origin, label, scope: outer?.id });
  return scope;
}

const sharesGlobals = ({ isMain, isModule, isWrapped }) => isMain || !(isModule || isWrapped);

const globalNames = () => [
  ...new Set(
    programs.filter(sharesGlobals).flatMap(({ outline }) => [...(outline?.globalNames ?? [])]),
  ),
];

function namesIn(environment, type) {
  if (type === 'object') return globalNames();
  if (type === 'with') return [];
  return environment.names().filter((name) => !hiddenNames.has(name) && !/^[.*#]/.test(name));
}

/** What an environment has in common with those that the same code makes at other times. */
function describe(environment, program) {
  const { type, scopeKind: kind } = environment;
  const names = /named lambda/.test(kind) ? [] : namesIn(environment, type);
  const shape = { names, isObject: type === 'object', origin: undefined, label: undefined };
  // The engine keeps several environments where a learner sees one scope.
  if (kind === 'function') {
    const routine = routineOf(environment.calleeScript);
    if (routine && !routine.isScript) Object.assign(shape, { origin: kind, label: routine.label });
    else if (routine && !program.isMain)
      Object.assign(shape, { origin: 'script', label: program.label });
  } else if (kind === 'module' && !program.isMain) {
    Object.assign(shape, { origin: 'script', label: program.label });
  } else if (kind && names.length > 0 && !BODY_KINDS.test(kind)) {
    shape.origin = 'block';
  }
  return shape;
}

const newVariable = (name) => ({
  name,
  value: UNREAD,
  text: undefined,
  promise: undefined,
  id: undefined,
});

/** Environments that share a scope also share what was last recorded under a name. */
function declare(scope, names) {
  if (names.length === 0) return names;
  if (!scope.first) return (scope.first = names.map(newVariable));
  const known = (scope.known ??= new Map(scope.first.map((each) => [each.name, each])));
  return names.map((name) => known.get(name) ?? known.set(name, newVariable(name)).get(name));
}

/** `shapes` describes the environments around one step, from the innermost, as far as known. */
function viewOf(environment, program, shapes, depth) {
  if (environment.view) return environment.view;
  const parent = outerOf(environment);
  const shape = (shapes[depth] ??= describe(environment, program));
  const outer = parent ? viewOf(parent, program, shapes, depth + 1) : undefined;
  let scope = outer?.scope ?? (globals ??= newScope('script', 'script'));
  // What the snippet declares is in the scope of the globals, and another file may not see it.
  const around = shape.origin === 'script' ? undefined : scope;
  if (outer && shape.origin) scope = newScope(shape.origin, shape.label, around);
  const object = shape.isObject ? environment.object : undefined;
  const variables = declare(scope, shape.names);
  const view = { environment, object, outer, scope, variables, home: outer?.home, self: UNREAD };
  if (outer && shape.origin === 'function') view.home = view;
  if (!outer?.outer) globalViews.push(view);
  return (environment.view = view);
}

/** Another script has begun to run, and may have declared more globals. */
function refreshGlobals(program) {
  refreshedFor.add(program);
  for (const view of globalViews)
    view.variables = declare(view.scope, describe(view.environment, program).names);
}

/** Adds `this` to a call's scope if it is a method, uses `this`, or would seem to have another's. */
function declareThis(frame, home) {
  const { part, isScript, isGenerator } = routineOf(frame.script);
  home.seesThis = home.outer.home?.seesThis;
  if (isScript || part.isArrow) return;
  const isExpected = part.usesThis || part.isMethod || home.seesThis;
  if (!isExpected && !frame.older?.entry) return;
  const value = frame.this;
  // Before `super()` there is none yet, and a generator that does not use its own has lost it.
  if (isObject(value) && !(value instanceof Debugger.Object)) return;
  const isReceiver = isObject(value) && value !== mirror(page);
  if (!isReceiver && (!isExpected || (isGenerator && !part.usesThis))) return;
  Object.assign(home, { self: value, seesThis: true });
  home.variables = [newVariable('this'), ...home.variables];
}

function read({ environment, object, self }, name) {
  if (name === 'this') return self;
  if (object) {
    const descriptor = object.getOwnPropertyDescriptor(name);
    return descriptor && 'value' in descriptor ? descriptor.value : UNREAD;
  }
  const value = environment.getVariable(name);
  // The debugger describes a name that has no value yet with a plain object.
  return isObject(value) && !(value instanceof Debugger.Object) ? UNREAD : value;
}

/** Whether a value's preview never changes. */
const isFixed = (value) =>
  !isObject(value) || (value.callable && !value.isProxy && routineOfFunction(value)?.part.name);

/** Adds the objects that the variables hold to `objects`, from the outermost. */
function recordChanges(view, objects) {
  if (view.outer) recordChanges(view.outer, objects);
  const { variables } = view;
  reads += variables.length;
  for (let i = 0; i < variables.length; i++) {
    const variable = variables[i];
    const value = read(view, variable.name);
    if (value === UNREAD || Object.is(value, variable.value)) continue;
    variable.value = isFixed(value) ? value : UNREAD;
    const promise = isObject(value) && value.isPromise ? idOfPromise(value) : undefined;
    const text = preview(value);
    const id = idOfObject(value);
    if (id) objects.push(value);
    if (variable.text === text && variable.promise === promise && variable.id === id) continue;
    variable.text = text;
    variable.promise = promise;
    variable.id = id;
    const fact = value === undefined ? 'gives-undefined' : undefined;
    record('variable', { id, scope: view.scope.id, label: variable.name, text, promise, fact });
  }
}

/** Whether values are still being recorded. */
export const isDetailed = () => steps <= MAX_STEPS && reads <= MAX_READS;

/**
 * Records what has changed around a frame, at a step or as it leaves, and returns the id of its
 * innermost scope. The `site` of a step keeps what is the same each time.
 */
export function recordVariables(frame, isStep, site) {
  if (isStep) steps++;
  if (steps > lastStep || !isDetailed()) return undefined;
  const { program } = frame.entry.routine;
  if (!refreshedFor.has(program)) refreshGlobals(program);
  // `eval` can declare other names each time.
  const shapes = site && !program.outline.calledNames.has('eval') ? (site.shapes ??= []) : [];
  const view = viewOf(frame.environment, program, shapes, 0);
  const { home } = view;
  if (home?.self === UNREAD) declareThis(frame, home);
  const objects = [];
  recordChanges(view, objects);
  if (objects.length > 0) recordObjects(objects.reverse());
  if (lastStep < MAX_STEPS && countObjectReads() > OBJECT_READS_BEFORE_DEFERRING) lastStep = steps;
  return view.scope.id;
}

// Describes the snippet's code for the findings: a line for each site, after those inside it.
// trace/cir-sites.h explains the words.

import { sortOfCall, useOfArgument } from './call-sorts.js';
import { natives } from './loop.js';
import { PART, STEP } from './outline.js';
import { programs } from './program.js';
import { isFunction } from './syntax.js';

/** @typedef {import('./syntax.js').Node} Node */
/** @typedef {(node: Node, use: string) => number} Describer Returns how many trees it added. */

const NOWHERE = { line: 0, column: 0, endLine: 0, endColumn: 0 };
const PROMISE_MEMBERS = /^(then|catch|finally|constructor|toString|__proto__)$/;
const PROMISE_NAMES = /prom|^p\d*$|pend/i;
const TEXT_PROPERTIES = /^(textContent|innerHTML|innerText)$/;
const LOOP_FIELDS = { init: 'dropped', test: 'tested', update: 'dropped' };

/** @type {string[]} */
const lines = [];
let room = 0;
/** @type {any} The one being described. */
let program;

/** @type {(kind: string, use: string, node: Node, children?: number, sort?: string, name?: string) => 1} */
function add(kind, use, node, children = 0, sort = '', name = '') {
  if (--room < 0) throw new RangeError('Too many sites');
  const { line, column, endLine, endColumn } = node.loc ? program.text.rangeOfNode(node) : node.range;
  lines.push(
    `${kind} ${use} ${sort} ${children} ${line} ${column} ${endLine} ${endColumn} ${name}\n`,
  );
  return 1;
}

/** @type {(nodes: Node[], describe: (node: Node, index: number) => number) => number} */
function each(nodes, describe) {
  let count = 0;
  for (let i = 0; i < nodes.length; i++) if (nodes[i]) count += describe(nodes[i], i);
  return count;
}

/** @type {(node: Node, describe: (node: Node) => number) => number} */
const inside = (node, describe) =>
  each(Object.values(node).flat(), (child) =>
    typeof child.type === 'string' ? describe(child) : 0,
  );

/** @param {Node} node */
const isNothing = (node) =>
  node.name === 'undefined' || (node.type === 'Literal' && node.value === null);

/** @param {Node} node */
const branch = (node) => add('branch', 'kept', node, expression(node, 'kept'));

/** @type {Describer} The names and members that a pattern assigns to. */
function targets(node, use) {
  if (node.type === 'ObjectPattern')
    return each(node.properties, (it) => targets(it.value ?? it, use));
  if (node.type === 'ArrayPattern') return each(node.elements, (it) => targets(it, use));
  const inner = node.type === 'SpreadExpression' ? node.expression : node.left;
  return inner ? targets(inner, use) : expression(node, use);
}

/** @type {(node: Node, use: string, target: Node, value: Node, sort: string) => number} */
function assignment(node, use, target, value, sort) {
  const { name = '' } = target.property ?? {};
  let valueUse = /^on[a-z]+$/.test(name) ? 'callback' : 'stored';
  if (sort === 'update' || TEXT_PROPERTIES.test(name)) valueUse = 'computed';
  if (/Pattern$/.test(target.type)) valueUse = 'unpacked';
  let count = targets(target, 'target');
  if (value) count += expression(value, valueUse);
  else count += add('literal', 'stored', node, 0, sort === 'update' ? '' : 'empty');
  return add('assignment', use, node, count, sort);
}

/** @type {Describer} */
function member(node, use) {
  const { object, property, computed } = node;
  const count = expression(object, 'object') + (computed ? expression(property, 'computed') : 0);
  const name = computed ? '' : property.name;
  return add('member', use, node, count, PROMISE_MEMBERS.test(name) ? 'promised' : '', name);
}

/** @type {Describer} */
function call(node, use) {
  const part = node[PART];
  const sort = sortOfCall(node, part, program.outline.mayCallResolver(part));
  const count =
    expression(node.callee, 'callee') +
    each(node.arguments, (it, i) => expression(it, useOfArgument(part, sort, i), node));
  return add('call', use, part, count, sort, /^\S+$/.test(part.name ?? '') ? part.name : '');
}

/** @type {Describer} */
function binary(node, use) {
  const { operator, left, right } = node;
  /** @param {Node} other */
  function useBeside(other) {
    if (/^in(stanceof)?$/.test(operator)) return 'compared';
    if (!/^[!=]==?$/.test(operator)) return 'computed';
    return other.type === 'Literal' && !isNothing(other) ? 'computed' : 'compared';
  }
  const count = expression(left, useBeside(right)) + expression(right, useBeside(left));
  return add('other', use, node, count);
}

/** @type {Describer} */
function unary(node, use) {
  const { operator, argument } = node;
  if (operator === 'await') return add('await', use, node[PART], expression(argument, 'awaited'));
  const inner = { '!': 'tested', typeof: 'compared', void: 'kept', delete: 'compared' };
  return add('other', use, node, expression(argument, Object(inner)[operator] ?? 'computed'));
}

/** @type {(node: Node, use: string, items: Node[], parent?: Node) => number} */
function container(node, use, items, parent) {
  const isShown = use === 'printed' || parent?.[PART]?.name === 'stringify';
  const count = each(items, (it) =>
    expression(it.type === 'Property' ? it.value : it, isShown ? use : 'kept', it),
  );
  return add('container', use, node, count, count === 0 ? 'empty' : '');
}

/** @type {(node: Node, use: string, parent?: Node) => number} */
function routine(node, use, parent) {
  const parameters = each([...node.params, node.rest], (it) =>
    it.type === 'Identifier'
      ? expression(it, 'parameter')
      : add('other', 'parameter', it, targets(it, 'parameter')),
  );
  const body = node.expression ? stepped(node.body, 'returned') : statement(node.body);
  let sort = node.async ? 'async' : '';
  if (node.generator) sort = 'generator';
  if (/^[gs]et$/.test(parent?.kind)) sort = 'accessor';
  return add('function', use, node[PART] ?? node, parameters + body, sort);
}

/** @type {(node: Node, use: string, parent?: Node) => number} */
function expression(node, use, parent) {
  if (isFunction(node)) return routine(node, use, parent);
  if (isNothing(node)) return add('literal', use, node, 0, 'empty');
  switch (node.type) {
    case 'Identifier':
      return add('name', use, node, 0, PROMISE_NAMES.test(node.name) ? 'promised' : '', node.name);
    case 'ThisExpression':
      return add('name', use, node, 0, '', 'this');
    case 'Literal': {
      const text = `${node.value}`.slice(0, 80).replace(/[^ -\ud7ff]/g, '?');
      const sort = /promise|promessa/i.test(text) ? 'promised' : '';
      return add('literal', use, node, 0, text ? sort : 'empty', text);
    }
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return member(node, use);
    case 'OptionalExpression':
      return expression(node.expression, use);
    case 'NewExpression':
      if (/^(Map|Set|Array)$/.test(node.callee.name) && node.arguments.length === 0)
        return container(node, use, []);
      return call(node, use);
    case 'CallExpression':
    case 'OptionalCallExpression':
      return call(node, use);
    case 'AssignmentExpression': {
      const { operator, left, right } = node;
      if (!/^(\|\||&&|\?\?)=$/.test(operator))
        return assignment(node, use, left, right, operator === '=' ? '' : 'update');
      const test = expression(left, 'tested');
      return add(
        'other',
        use,
        node,
        test + add('branch', 'kept', node, assignment(node, 'kept', left, right, '')),
      );
    }
    case 'UpdateExpression':
      return assignment(node, use, node.argument, undefined, 'update');
    case 'UnaryExpression':
      return unary(node, use);
    case 'BinaryExpression':
      return binary(node, use);
    case 'LogicalExpression':
      return add(
        'other',
        use,
        node,
        expression(node.left, use === 'tested' ? use : 'compared') + branch(node.right),
      );
    case 'ConditionalExpression':
      return add(
        'other',
        use,
        node,
        expression(node.test, 'tested') + branch(node.consequent) + branch(node.alternate),
      );
    case 'TemplateLiteral':
      return add(
        'other',
        use,
        node,
        each(node.elements, (it, i) => (i % 2 ? expression(it, 'computed') : 0)),
      );
    case 'SpreadExpression':
      return add('other', 'kept', node, expression(node.expression, 'unpacked'));
    case 'ArrayExpression':
      return container(node, use, node.elements, parent);
    case 'ObjectExpression':
      return container(node, use, node.properties, parent);
    case 'ClassMethod':
      return expression(node.body, 'kept', node);
    default:
      return add(
        'other',
        use,
        node.loc ? node : { range: NOWHERE },
        inside(node, (it) => expression(it, 'kept')),
      );
  }
}

/** @param {Node} node */
const declarators = (node) =>
  each(node.declarations, (it) =>
    assignment(it, 'dropped', it.id, it.init, node.kind === 'var' ? 'var' : 'let'),
  );

/** @type {Describer} Code that the trace shows as one step. */
function stepped(node, use) {
  const part = node[STEP] ?? node[PART];
  const value = node.expression?.type ? node.expression : node.argument;
  let count = 0;
  if (node.declarations) count = declarators(node);
  else if (node[STEP]) count = expression(node, use);
  else if (value) count = expression(value, use);
  return add('statement', 'kept', part, count, count > 1 ? 'several' : '');
}

/** @param {Node} node A `for…of` or a `for…in`. */
function header(node) {
  const { left, right } = node;
  const loop = node[PART];
  const isShared = !left.declarations || left.kind === 'var';
  const count =
    (isShared ? targets(left.declarations?.[0].id ?? left, 'target') : 0) +
    expression(right, loop.awaits ? 'kept' : 'iterated');
  const sort = left.kind === 'var' ? 'var' : '';
  return add('statement', 'kept', loop.header, add('assignment', 'tested', left, count, sort));
}

/** @param {Node} node */
function loop(node) {
  const fields = Object.entries(LOOP_FIELDS);
  const count = node.right
    ? header(node)
    : each(fields, ([field, use]) => (node[field] ? stepped(node[field], use) : 0));
  const isEndless = node.right ? node[PART].awaits : !node.test || node.test.value === true;
  return add('loop', 'kept', node, count + statement(node.body), isEndless ? 'endless' : '');
}

/** @type {(node: Node) => number} */
function statement(node) {
  if (node[STEP]) return stepped(node, 'tested');
  if (node[PART]?.type === 'loop') return loop(node);
  if (node[PART]?.type === 'step') {
    const uses = { ExpressionStatement: 'dropped', ReturnStatement: 'returned' };
    return stepped(node, Object(uses)[node.type] ?? 'kept');
  }
  if (isFunction(node) || node.type === 'ClassStatement') return expression(node, 'kept');
  if (node.type !== 'TryStatement' || !node.handler) return inside(node, statement);
  const tried = add('try', 'kept', node, statement(node.block));
  return tried + each([node.handler, node.finalizer], statement);
}

/** @param {any} described A `Program`. */
function topLevel(described) {
  program = described;
  const count = each(program.statements, statement);
  return program.handler ? add('function', 'callback', program.outline.body, count) : count;
}

/** Gives the loop the description, unless the snippet is too long or too deep for one. */
export function describeSites() {
  room = natives.sharedNumber('MAX_SITES');
  try {
    const own = programs.filter(({ text, outline }) => text.file === 0 && outline);
    const sort = own.some(({ outline }) => outline.root.awaits) ? 'async' : '';
    add('function', 'kept', { range: NOWHERE }, each(own, topLevel), sort);
    natives.keepSites(lines.join(''));
  } catch (error) {
    natives.debug(`${error}`);
  }
}

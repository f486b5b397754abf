// Walks the snippet's syntax tree, for the questions that only a few snippets raise.

/** @typedef {any} Node One of `Reflect.parse`'s. */

/**
 * Calls `visit` for `node` and all inside it, but not inside one for which it returns false.
 * @param {Node | Node[]} node
 * @param {(node: Node, parent?: Node, field?: string) => unknown} visit
 * @param {Node} [parent]
 * @param {string} [field]
 */
export function walk(node, visit, parent, field) {
  if (Array.isArray(node)) {
    for (const each of node) walk(each, visit, parent, field);
  } else if (typeof node?.type === 'string' && visit(node, parent, field) !== false) {
    for (const key of Object.keys(node)) walk(node[key], visit, node, key);
  }
}

/** @param {Node} node */
export const isFunction = (node) =>
  /^(FunctionDeclaration|FunctionExpression|ArrowFunctionExpression)$/.test(node?.type);

/**
 * The last name in `a` or `b.a`.
 * @param {Node} node
 * @returns {string | undefined}
 */
export const lastName = (node) =>
  node?.expression?.type ? lastName(node.expression) : (node?.property ?? node)?.name;

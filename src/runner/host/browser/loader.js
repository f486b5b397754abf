// `import` in the browser. host/core.js says what the runner asks of this file.

import { compile, evaluateModule, makeModule, startWait } from '../core.js';
import { JSON, Set } from '../intrinsics.js';
import { findCode, pathOfUrl } from '../web/addresses.js';
import { platform } from '../web/platform.js';
import { URL } from '../web/url.js';

/** How long a file of the page's own site takes to arrive. */
const FETCH_MS = 10;

/** @type {Set<string | undefined>} */
const fetched = new Set();

/** @type {(specifier: string) => void} */
function requireUrl(specifier) {
  if (/^(\.{0,2}\/|[a-z][\w+.-]*:)/i.test(specifier)) return;
  throw new TypeError(
    `Failed to resolve module specifier "${specifier}". ` +
      'Relative references must start with either "/", "./", or "../".',
  );
}

/** @type {(specifier: string, from: string) => string} */
const urlOf = (specifier, from) => new URL(specifier, platform.baseUrl + from).href;

/** @type {(specifier: string, from: string, what?: string) => object} */
export function resolveImport(specifier, from, what = 'module') {
  requireUrl(specifier);
  const where = findCode(specifier, from);
  if (!where) throw new TypeError(`Failed to fetch ${what}: ${urlOf(specifier, from)}`);
  fetched.add(pathOfUrl(specifier, from) ?? specifier);
  if (!/\.json$/i.test(where.path ?? '')) return compile(where, 'module');
  return makeModule(['default'], () => ({ default: JSON.parse(where.text ?? '') }));
}

/** @type {(specifier: string, from: string, settle: (hasFailed: boolean, value: unknown) => void) => void} */
export function importLater(specifier, from, settle) {
  function run() {
    try {
      evaluateModule(
        resolveImport(specifier, from, 'dynamically imported module'),
        'import',
        settle,
      );
    } catch (error) {
      settle(true, error);
    }
  }

  try {
    requireUrl(specifier);
  } catch (error) {
    return settle(true, error);
  }
  const delay = fetched.has(pathOfUrl(specifier, from) ?? specifier) ? 0 : FETCH_MS;
  return startWait(
    { origin: 'network', label: `import('${specifier}')`, detail: 'import', run },
    delay,
  );
}

/** @type {(meta: object, from: string) => void} */
export function fillImportMeta(meta, from) {
  /** @param {string} specifier */
  const resolve = (specifier) => urlOf(specifier, from);
  Object.assign(meta, { resolve, url: platform.baseUrl + encodeURI(from) });
}

// Tells the learner when the page lacks an element, which is usual in code pasted without its HTML.

import { note } from '../../core.js';
import { Set } from '../../intrinsics.js';

const seen = new Set();

/**
 * While a page is being parsed, this tells whether its whole markup has such an element.
 * @type {{matches?: (selector: string) => boolean}}
 */
export const ahead = { matches: undefined };

/** Passes on what a search of the page `found`. A selector that ever matched is never noted. */
export function noteIfMissing(selector, found) {
  if (!found && !seen.has(selector)) note('missing-element', selector, ahead.matches?.(selector) ? 'later' : undefined);
  seen.add(selector);
  return found;
}

// `map`, `filter`, `toArray` and their kin, on a readable stream.

import { AbortError, codedError, requireType } from '../errors.js';
import { Readable } from './classes.js';
import { compose as composeAll } from './compose.js';

/** @import { AnyStream, Options } from './base.js' */
/** @typedef {(chunk: any, options: {signal: unknown}) => any} Visitor */

/**
 * @param {any} stream
 * @param {Options} options
 */
async function* chunksOf(stream, { signal }) {
  if (signal?.aborted) throw new AbortError(signal);
  for await (const chunk of stream) {
    if (signal?.aborted) throw new AbortError(signal);
    yield chunk;
  }
}

/**
 * Gives `[chunk, what visit made of it]` in order, with up to `concurrency` visits under way.
 * @param {AnyStream} stream
 * @param {Visitor} visit
 * @param {Options} [options]
 */
function visitAll(stream, visit, options = {}) {
  requireType('function', 'fn', visit);
  const { concurrency = 1, signal } = options;
  return (async function* () {
    /** @type {[unknown, Promise<unknown>][]} */
    const started = [];
    for await (const chunk of chunksOf(stream, options)) {
      const result = (async () => visit(chunk, { signal }))();
      // It is awaited in its turn, which may come after it has failed.
      if (concurrency > 1) result.catch(() => {});
      if (started.push([chunk, result]) < concurrency) continue;
      const [[first, outcome]] = started.splice(0, 1);
      yield [first, await outcome];
    }
    for (const [chunk, outcome] of started) yield [chunk, await outcome];
  })();
}

/**
 * @param {(pair: any[]) => any} pick The chunks that each visit gives.
 * @returns {(stream: AnyStream, visit: Visitor, options?: Options) => AnyStream}
 */
const deriving = (pick) => (stream, visit, options) => {
  const visits = visitAll(stream, visit, options);
  return Readable.from(
    (async function* () {
      for await (const pair of visits) for await (const chunk of pick(pair)) yield chunk;
    })(),
  );
};

export const map = deriving(([, result]) => [result]);
export const filter = deriving(([chunk, keeps]) => (keeps ? [chunk] : []));
export const flatMap = deriving(([, results]) => results);

/**
 * @param {AnyStream} stream
 * @param {number} start
 * @param {number} end
 * @param {Options} [options]
 */
function slice(stream, start, end, options = {}) {
  return Readable.from(
    (async function* () {
      let index = 0;
      for await (const chunk of chunksOf(stream, options)) {
        if (index >= start && index < end) yield chunk;
        if (++index >= end) return;
      }
    })(),
  );
}

/** @type {(stream: AnyStream, count: number, options?: Options) => AnyStream} */
export const take = (stream, count, options) => slice(stream, 0, Number(count) || 0, options);
/** @type {typeof take} */
export const drop = (stream, count, options) =>
  slice(stream, Number(count) || 0, Infinity, options);

/**
 * @template T
 * @param {(result: unknown) => unknown} stopsAt
 * @param {(found: any[] | undefined) => T} answer
 * @returns {(stream: AnyStream, visit: Visitor, options?: Options) => Promise<T>}
 */
const searching = (stopsAt, answer) => async (stream, visit, options) => {
  for await (const pair of visitAll(stream, visit, options))
    if (stopsAt(pair[1])) return answer(pair);
  return answer(undefined);
};

export const find = searching(Boolean, (found) => found?.[0]);
export const some = searching(Boolean, Boolean);
export const every = searching(
  (result) => !result,
  (found) => !found,
);
export const forEach = searching(
  () => false,
  () => undefined,
);

/**
 * @param {any} stream
 * @param {Options} [options]
 */
export async function toArray(stream, { signal } = {}) {
  const chunks = [];
  for await (const chunk of stream) {
    if (signal?.aborted) throw new AbortError(signal);
    chunks.push(chunk);
  }
  return chunks;
}

/**
 * @param {any} stream
 * @param {Function} reducer
 * @param {any[]} rest The initial value and the options.
 */
export async function reduce(stream, reducer, ...rest) {
  requireType('function', 'reducer', reducer);
  const signal = rest[1]?.signal;
  let total = rest.slice(0, 1);
  for await (const chunk of stream) {
    if (signal?.aborted) throw new AbortError(signal);
    total = [total.length > 0 ? await reducer(total[0], chunk, { signal }) : chunk];
  }
  if (total.length > 0) return total[0];
  throw codedError(
    TypeError,
    'ERR_MISSING_ARGS',
    'Reduce of an empty stream requires an initial value',
  );
}

/** @type {(stream: AnyStream, next: unknown) => AnyStream} */
export const compose = (stream, next) => composeAll(stream, next);

// `finished`: calls back once a stream can no longer be read or written, and says why.

import { Reflect } from '../../intrinsics.js';
import { onAbort } from '../../web/abort.js';
import { states } from '../../web/idl.js';
import { AbortError, invalidType, requireType } from '../errors.js';
import { deferStep } from '../ticks.js';
import { streamError } from './base.js';
import { lifeOf } from './life.js';

/** @import { AnyStream, Callback, Options } from './base.js' */

const EXPECTED = 'an instance of ReadableStream, WritableStream, or Stream';

/** @param {any} value */
const isEmitter = (value) => typeof value?.on === 'function';
/** @param {any} value */
export const canRead = (value) =>
  isEmitter(value) &&
  typeof value.pipe === 'function' &&
  (value._readableState ? !value._readableState.isDisabled : !value.write);
/** @param {any} value */
export const canWrite = (value) =>
  isEmitter(value) && typeof value.write === 'function' && !value._writableState?.isDisabled;
/** @param {any} value */
export const isNodeStream = (value) => Boolean(lifeOf(value)) || canRead(value) || canWrite(value);
/** @param {any} value */
export const isWebStream = (value) => Boolean(states.get(value)?.whenOver);

/**
 * @param {AnyStream} stream
 * @param {Options} options
 * @param {Callback} report
 * @returns {() => void} Takes the listeners off again.
 */
function watch(stream, options, report) {
  const life = lifeOf(stream);
  const reads = options.readable ?? canRead(stream);
  const writes = options.writable ?? canWrite(stream);
  const { _readableState: input, _writableState: output } = stream;
  // A stream that closes by itself is not over until it has.
  let awaitsClose =
    (life ? life.autoDestroy && life.emitClose && !life.closed : stream._closesItself === true) &&
    reads === canRead(stream) &&
    writes === canWrite(stream);
  const isEmptied = (/** @type {any} */ side) => side?.ended && side.length === 0 && !life?.errored;
  let isRead = isEmptied(input);
  let isWritten = stream.writableFinished || isEmptied(output);

  /** @param {boolean} isOtherSideDone */
  function onSideDone(isOtherSideDone) {
    if (stream.destroyed) awaitsClose = false;
    if (isOtherSideDone && !awaitsClose) report();
  }
  function onFinish() {
    isWritten = true;
    onSideDone(!reads || isRead);
  }
  function onEnd() {
    isRead = true;
    onSideDone(!writes || isWritten);
  }
  function onClose() {
    const lacksEnd = reads && !isRead && input && !isEmptied(input);
    const isFlushed = stream.writableFinished || isEmptied(output);
    if (stream.errored) report(stream.errored);
    else if (lacksEnd || (writes && !isWritten && !isFlushed))
      report(streamError('ERR_STREAM_PREMATURE_CLOSE'));
    else report();
  }

  /** @type {[string, Callback][]} */
  const listeners = [
    ['end', onEnd],
    ['finish', onFinish],
    ['close', onClose],
  ];
  if (options.error !== false) listeners.push(['error', report]);
  for (const pair of listeners) stream.on(...pair);

  const hasNothingLeft =
    (!reads && (isWritten || !stream.writable) && (!awaitsClose || (input && stream.readable))) ||
    (!writes && (isRead || !stream.readable) && (!awaitsClose || stream.writable));
  if (stream.closed || (life?.errorEmitted ? !awaitsClose : hasNothingLeft))
    deferStep('finished', onClose);
  return () => listeners.forEach((pair) => stream.removeListener(...pair));
}

/**
 * @param {any} stream
 * @param {any} optionsOrCallback
 * @param {Callback} [last]
 * @returns {() => void} Stops watching.
 */
export function finished(stream, optionsOrCallback, last) {
  const [options, callback] = last ? [optionsOrCallback ?? {}, last] : [{}, optionsOrCallback];
  requireType('function', 'callback', callback);
  if (!isNodeStream(stream) && !isWebStream(stream)) throw invalidType('stream', EXPECTED, stream);

  let isOver = false;
  /** @type {(() => void) | undefined} */
  let forgetSignal;
  /** @param {unknown[]} outcome */
  function report(...outcome) {
    if (isOver) return;
    isOver = true;
    forgetSignal?.();
    Reflect.apply(callback, stream, outcome);
  }
  /** @param {unknown[]} outcome */
  const reportSoon = (...outcome) => deferStep('finished', () => report(...outcome));
  const unwatch = isWebStream(stream)
    ? void states.get(stream).whenOver(() => reportSoon(), reportSoon)
    : watch(stream, options, report);

  const { signal } = options;
  function abort() {
    unwatch?.();
    report(new AbortError(signal));
  }
  if (signal?.aborted) deferStep('abort', abort);
  else if (signal) forgetSignal = onAbort(signal, abort);

  return () => {
    isOver = true;
    unwatch?.();
  };
}

/**
 * @param {any} signal
 * @param {AnyStream} stream
 */
export function addAbortSignal(signal, stream) {
  if (typeof signal !== 'object' || !signal || !('aborted' in signal))
    throw invalidType('signal', 'an instance of AbortSignal', signal);
  const abort = () =>
    isWebStream(stream)
      ? states.get(stream).error(new AbortError(signal))
      : stream.destroy(new AbortError(signal));
  if (signal.aborted) abort();
  else finished(stream, onAbort(signal, abort));
  return stream;
}

// The `stream` module, which is the class `Stream` itself.

import { addUnsupported } from '../common/unsupported.js';
import { builtin, load } from '../core.js';
import { Symbol } from '../intrinsics.js';
import { invalidType } from './errors.js';
import { moduleObject } from './exports.js';
import promises from './stream-promises.js';
import * as stream from './stream.js';
import { Stream, defaultMarks } from './streams/base.js';
import { canRead, canWrite, finished as whenFinished } from './streams/finished.js';
import { runPipeline } from './streams/pipeline.js';

export { Duplex, PassThrough, Readable, Transform, Writable } from './streams/classes.js';
export { addAbortSignal } from './streams/finished.js';
export { Stream, promises };

export const pipeline = builtin('pipeline', (/** @type {any[]} */ ...stages) => {
  const callback = stages.pop();
  if (typeof callback !== 'function')
    throw invalidType('streams[stream.length - 1]', 'of type function', callback);
  return runPipeline(stages, callback);
});
export const finished = builtin('finished', whenFinished);
export const compose = builtin('compose', (/** @type {unknown[]} */ ...stages) =>
  load('node/streams/compose.js').compose(...stages),
);

const PROMISIFIED = Symbol.for('nodejs.util.promisify.custom');
Object.assign(pipeline, { [PROMISIFIED]: promises.pipeline });
Object.assign(finished, { [PROMISIFIED]: promises.finished });

/** @param {any} value */
export const isReadable = (value) => canRead(value) && value.readable;
/** @param {any} value */
export const isWritable = (value) => canWrite(value) && value.writable;
/** @param {any} value */
export const isErrored = (value) => Boolean(value?.errored);

/** @param {boolean} objectMode */
export const getDefaultHighWaterMark = (objectMode) =>
  defaultMarks[objectMode ? 'objects' : 'bytes'];

/**
 * @param {boolean} objectMode
 * @param {number} mark
 */
export function setDefaultHighWaterMark(objectMode, mark) {
  defaultMarks[objectMode ? 'objects' : 'bytes'] = mark;
}

export default Object.assign(Stream, moduleObject(stream));
addUnsupported(Stream, 'stream.', 'duplexPair isDisturbed');

import * as streams from '../web/streams/index.js';
import { moduleObject } from './exports.js';

export * from '../web/streams/index.js';
export default moduleObject(streams, '', 'CompressionStream DecompressionStream');

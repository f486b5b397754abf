import { builtin } from '../core.js';
import { Promise } from '../intrinsics.js';
import { finished as whenFinished } from './streams/finished.js';
import { isStage, runPipeline } from './streams/pipeline.js';

export const pipeline = builtin(
  'pipeline',
  (/** @type {any[]} */ ...stages) =>
    new Promise((resolve, reject) => {
      const options = isStage(stages.at(-1)) ? undefined : stages.pop();
      runPipeline(
        stages,
        (error, value) => (error ? reject(error) : resolve(value)),
        options ?? {},
      );
    }),
);

export const finished = builtin(
  'finished',
  (/** @type {unknown} */ stream, /** @type {any} */ options) =>
    new Promise((resolve, reject) => {
      const unwatch = whenFinished(stream, options, (error) => {
        if (options?.cleanup) unwatch();
        if (error) reject(error);
        else resolve(undefined);
      });
    }),
);

export default { finished, pipeline };

// The browser's global object.

import { define, setHooks } from '../core.js';
import { handled, queueRejections, rejected, uncaught } from './errors.js';
import './timers.js';

define(globalThis, { window: globalThis, self: globalThis });
setHooks({ uncaught, rejected, handled, drained: queueRejections, paint: () => '{}' });

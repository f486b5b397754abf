// @runtime node
const events = require('node:events');
const bell = new events({ captureRejections: true });
bell[events.captureRejectionSymbol] = (error, name, n) => console.log(error.message, name, n);
bell.on('ring', async () => { throw new Error('boom'); });
bell.emit('ring', 1);
events.addAbortListener(AbortSignal.abort(), () => console.log('aborted'));
console.log(events.getMaxListeners(new EventTarget()));

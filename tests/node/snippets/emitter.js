// @runtime node
const EventEmitter = require('events');
const { inherits } = require('util');

function Bell() {
  EventEmitter.call(this);
}
inherits(Bell, EventEmitter);
const bell = new Bell();
const say = (name) =>
  function (...args) {
    console.log(name, this === bell, ...args);
  };
const second = say('second');
bell.on('removeListener', (name) => console.log('removed', name));
bell
  .on('ring', () => bell.off('ring', second))
  .on('ring', second)
  .prependOnceListener('ring', say('first'));
console.log(bell.emit('ring', 1, 2), bell.listenerCount('ring'), bell.eventNames());
bell.once('newListener', (name) => console.log('new', name));
bell.once('late', second);
console.log(bell.listeners('late')[0] === second, bell.rawListeners('late')[0] === second);
bell.removeAllListeners();
for (const action of [
  () => bell.emit('error', 'text'),
  () => bell.on('x'),
  () => setTimeout('code'),
  () => process.nextTick({}),
]) {
  try {
    action();
  } catch (error) {
    console.log(String(error), error.code);
  }
}

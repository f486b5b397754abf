const target = new EventTarget();
const third = () => console.log('third');
const object = { name: 'object', handleEvent(event) { console.log(this.name, event.eventPhase); } };
target.addEventListener('x', (event) => {
  target.removeEventListener('x', third);
  target.addEventListener('x', () => console.log('added'), { once: true });
  try {
    target.dispatchEvent(event);
  } catch (error) {
    console.log(error.name);
  }
}, { once: true });
target.addEventListener('x', object);
target.addEventListener('x', third);
target.addEventListener('x', (event) => { event.preventDefault(); console.log('passive'); }, { passive: true });
const event = new Event('x', { cancelable: true });
console.log(target.dispatchEvent(event), event.currentTarget, event.target === target);
target.dispatchEvent(event);
class Store extends EventTarget {
  items = [];
  add(detail) { this.dispatchEvent(new CustomEvent('add', { detail })); }
}
const store = new Store();
store.addEventListener('add', function ({ detail }) { console.log(this === store, detail); });
store.add(0);

console.log('count.js runs once');
export let count = 0;
export const add = () => ++count;

// @html <details id="d"><summary id="s">More</summary>text</details>
d.ontoggle = (e) => console.log('toggle', e.oldState, e.newState);
setTimeout(() => { d.open = true; d.open = false; s.click(); console.log('sync', d.open); Promise.resolve().then(() => console.log('microtask')); }, 100);

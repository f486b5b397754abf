// @route /api/login 200 200ms {"token":"t1"}
// @route /api/inbox 200 300ms {"unread":3}
// @route /api/agenda 200 250ms {"events":2}
const client = {
  headers: {},
  async login() {
    const { token } = await (await fetch('/api/login', { method: 'POST' })).json();
    this.headers.Authorization = 'Bearer ' + token;
  },
  get(path) {
    return fetch(path, { headers: this.headers }).then((r) => r.json());
  },
};
await client.login();
const inbox = client.get('/api/inbox');
const agenda = client.get('/api/agenda');
const { unread } = await inbox;
const { events } = await agenda;
console.log(unread, 'unread,', events, 'events');

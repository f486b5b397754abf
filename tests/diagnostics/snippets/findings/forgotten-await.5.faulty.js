// @route /api/me 200 100ms {"name":"Rui","role":"guest"}
class Session {
  async isAdmin() {
    const res = await fetch('/api/me');
    const { role } = await res.json();
    return role === 'admin';
  }
}
const session = new Session();
async function openPanel() {
  if (session.isAdmin()) {
    console.log('welcome to the admin panel');
  } else {
    console.log('access denied');
  }
}
openPanel();

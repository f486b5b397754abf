// @runtime node
class Database {
  #opening = null;
  connect() {
    this.#opening ??= new Promise((resolve) => {
      console.log('connecting');
      setTimeout(resolve, 150, { users: ['Lia', 'Teo'], tags: ['js'] });
    });
    return this.#opening;
  }
  get started() {
    return Boolean(this.#opening);
  }
  async count(table) {
    return (await this.connect())[table].length;
  }
}
const db = new Database();
const counts = [db.count('users'), db.started && db.count('tags')].filter(Boolean);
console.log(`${counts.length} queries sent`);
Promise.all(counts).then(([users, tags]) => console.log(users, tags));

// @runtime node
const tables = { users: 12, orders: 48, products: 7 };
function count(table) {
  return new Promise((resolve) => setTimeout(() => resolve(tables[table]), 400));
}
async function summary() {
  const started = Date.now();
  const stats = {
    users: await count('users'),
    orders: await count('orders'),
    products: await count('products'),
  };
  console.log(stats, 'in', Date.now() - started, 'ms');
}
summary();

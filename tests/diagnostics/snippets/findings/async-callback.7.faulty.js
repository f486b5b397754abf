const accounts = { ana: 'taken', bob: 'taken' };
function lookup(name) {
  return new Promise((resolve) => setTimeout(() => resolve(accounts[name]), 60));
}
async function suggest(candidates) {
  const free = candidates.find(async (name) => {
    const state = await lookup(name);
    return state !== 'taken';
  });
  console.log('this name is free:', free);
}
suggest(['ana', 'bob', 'cleo']);

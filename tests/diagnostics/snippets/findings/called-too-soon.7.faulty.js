function step(name, ms) {
  console.log('start', name);
  return new Promise((resolve) => {
    setTimeout(() => {
      console.log('end', name);
      resolve();
    }, ms);
  });
}
step('boil water', 300)
  .then(step('cook pasta', 100))
  .then(() => console.log('dinner is ready'));

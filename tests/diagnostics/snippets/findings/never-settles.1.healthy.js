function countdown(from) {
  return new Promise((resolve) => {
    let left = from;
    const id = setInterval(() => {
      console.log(left);
      left--;
      if (left === 0) {
        clearInterval(id);
        resolve("Lift off!");
      }
    }, 100);
  });
}
const aborted = new Promise((resolve) => {
  if (Date.now() < 0) resolve("Aborted");
});
Promise.race([countdown(3), aborted]).then((text) => console.log(text));

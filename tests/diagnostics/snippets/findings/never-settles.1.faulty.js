function countdown(from) {
  return new Promise((resolve) => {
    let left = from;
    const id = setInterval(() => {
      console.log(left);
      left--;
      if (left === 0) {
        clearInterval(id);
      }
    }, 100);
  });
}
countdown(3).then(() => console.log("Lift off!"));

function step(name, ms) {
  return new Promise((resolve) => {
    setTimeout(() => {
      console.log(name, "done");
      resolve();
    }, ms);
  });
}
step("mixing", 100)
  .then(function () {
    step("baking", 400);
  })
  .then(function () {
    console.log("Cake is served");
  });

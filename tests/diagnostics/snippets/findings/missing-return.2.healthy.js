function step(name, ms) {
  return new Promise((resolve) => {
    setTimeout(() => {
      console.log(name, "done");
      resolve();
    }, ms);
  });
}
let baking;
step("mixing", 100)
  .then(function () {
    baking = step("baking", 400);
  })
  .then(function () {
    console.log("Laying the table");
    return baking;
  })
  .then(function () {
    console.log("Cake is served");
  });

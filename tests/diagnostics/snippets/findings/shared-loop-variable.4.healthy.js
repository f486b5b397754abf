const menu = ["tea", "cake", "juice"];
async function readMenu() {
  for (var i = 0; i < menu.length; i++) {
    await new Promise((resolve) => {
      setTimeout(() => {
        console.log(i + 1 + ".", menu[i]);
        resolve();
      }, 200);
    });
  }
  console.log("End of the menu");
}
readMenu();

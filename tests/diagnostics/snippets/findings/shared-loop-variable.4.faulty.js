// @route /price/tea 200 100ms 4
// @route /price/cake 200 150ms 9
const menu = { tea: 0, cake: 0 };
const jobs = [];
for (var item in menu) {
  const job = fetch("/price/" + item)
    .then((res) => res.json())
    .then((price) => console.log(item, "costs", price));
  jobs.push(job);
}
Promise.all(jobs).then(() => console.log("End of the menu"));

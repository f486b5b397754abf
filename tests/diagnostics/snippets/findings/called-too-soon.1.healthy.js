const kitchen = { timers: 0 };
function ring(dish) {
  return () => console.log("Ding! The " + dish + " is ready");
}
function startTimer(dish, ms) {
  kitchen.timers++;
  setTimeout(ring(dish), ms);
  console.log("Timer set for the " + dish);
}
startTimer("rice", 800);

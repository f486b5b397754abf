var runners = ["Ana", "Bia", "Caio"];
function startRace() {
  for (var lane = 0; lane < runners.length; lane++) {
    setTimeout(function () {
      console.log("Lane " + lane + ": " + runners[lane]);
    }, 100 * (lane + 1));
  }
}
startRace();

var teams = [[3, 9, 4], [7, 1, 8], [5, 6, 2]];
function announce(round, scores) {
  console.log('round', round, scores.join(' '));
}
for (var round = 0; round < 3; round++) {
  var scores = teams.map(function (team) {
    return team[round];
  });
  setTimeout(function (round, scores) {
    announce(round + 1, scores);
  }, 100 * round, round, scores);
}

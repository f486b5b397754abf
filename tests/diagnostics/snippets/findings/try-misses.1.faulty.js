function restoreGame(saved) {
  try {
    setTimeout(() => {
      const game = JSON.parse(saved);
      console.log("Back at level", game.level);
    }, 100);
  } catch (err) {
    console.log("Save is damaged, starting a new game");
  }
}
restoreGame("{level: 3");

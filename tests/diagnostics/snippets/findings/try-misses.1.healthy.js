function restoreGame(saved) {
  try {
    const text = saved.trim();
    setTimeout(() => {
      try {
        console.log("Back at level", JSON.parse(text).level);
      } catch (err) {
        console.log("Save is damaged, starting a new game");
      }
    }, 100);
  } catch (err) {
    console.log("There is no save");
  }
}
restoreGame("{level: 3");

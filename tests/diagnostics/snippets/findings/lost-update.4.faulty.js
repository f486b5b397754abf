// @html <button id="vote">Vote</button><span id="votes">0</span>
// @route /api/vote 200 250ms ok
// @at 100ms click #vote
// @at 180ms click #vote
const votes = document.querySelector("#votes");
document.querySelector("#vote").addEventListener("click", async () => {
  const count = Number(votes.textContent);
  await fetch("/api/vote", { method: "POST" });
  votes.textContent = count + 1;
  console.log("votes:", votes.textContent);
});

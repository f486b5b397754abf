// @html <button id="vote">Vote</button><span id="votes">0</span>
// @route /api/vote 200 250ms ok
// @at 100ms click #vote
// @at 180ms click #vote
// @at 600ms click #vote
const votes = document.querySelector("#votes");
let sending = false;
document.querySelector("#vote").addEventListener("click", async () => {
  if (sending) return console.log("please wait");
  sending = true;
  const count = Number(votes.textContent);
  await fetch("/api/vote", { method: "POST" });
  votes.textContent = count + 1;
  sending = false;
  console.log("votes:", votes.textContent);
});

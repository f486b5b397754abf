// @runtime node
const votes = new Map([['pizza', 0], ['sushi', 0]]);
const audit = (voter) => new Promise((resolve) => setTimeout(resolve, 30 * voter.length));
async function vote(voter, option) {
  const current = votes.get(option);
  await audit(voter);
  votes.set(option, current + 1);
}
Promise.all([vote('Ana', 'pizza'), vote('Bruno', 'pizza'), vote('Ju', 'sushi')]).then(() => {
  for (const [option, n] of votes) console.log(option, n);
});

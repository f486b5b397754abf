// @runtime node
const poll = { votes: 0, version: 0 };
const audit = (voter) => new Promise((resolve) => setTimeout(resolve, 30 * voter.length));
async function vote(voter) {
  while (true) {
    const { votes, version } = poll;
    await audit(voter);
    if (poll.version !== version) continue;
    poll.votes = votes + 1;
    poll.version = version + 1;
    return;
  }
}
Promise.all(['Ana', 'Bruno', 'Ju'].map(vote)).then(() => console.log(poll.votes, 'votes'));

// @runtime node
const ping = (name, ms) => new Promise((resolve) => setTimeout(resolve, ms, name));
function fastest(attempts) {
  return new Promise((done, fail) => {
    let failures = 0;
    for (const attempt of attempts) {
      attempt.then((name) => done(name), (err) => {
        if (++failures === attempts.length) fail(err);
      });
    }
  });
}
fastest([ping('lisbon', 180), ping('recife', 40), ping('luanda', 90)])
  .then((mirror) => console.log('using', mirror));

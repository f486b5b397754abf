// @runtime node
function runHook(hook, input, done) {
  const output = hook(input);
  if (output && typeof output.then === 'function') {
    output.then((value) => done(null, value), done);
  } else {
    done(null, output);
  }
}
const trim = (text) => text.trim();
async function translate(text) {
  await new Promise((r) => setTimeout(r, 80));
  return text.replace('hello', 'olá');
}
const report = (err, value) => console.log(err ? err.message : value);
runHook(trim, '  hello  ', report);
runHook(translate, 'hello world', report);

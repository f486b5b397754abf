// @route /poem 200 20ms Minha terra tem palmeiras, onde canta o sabiá
async function main() {
  const response = await fetch('/poem');
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  while (true) {
    const { done, value } = await reader.read();
    if (done) break;
    text += value;
  }
  console.log(text, response.bodyUsed);
  await response.text().catch((error) => console.log(error.name));
}
main();

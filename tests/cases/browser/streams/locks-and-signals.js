// @route /data 200 10ms some text
const name = (error) => console.log(error.name);
(async () => {
  const stream = new Blob(['abc']).stream();
  const reader = stream.getReader();
  await stream.cancel().catch(name);
  console.log([...(await reader.read()).value]);
  reader.releaseLock();
  await reader.read().catch(name);
  const stop = new AbortController();
  const endless = new ReadableStream({ cancel: (reason) => console.log('cancel', reason) });
  setTimeout(() => stop.abort('enough'), 10);
  await endless.pipeTo(new WritableStream(), { signal: stop.signal }).catch(console.log);
  console.log(endless.locked);
  const response = await fetch('/data');
  console.log(response.body.locked, response.bodyUsed, await response.text(), response.body.locked);
  const bytes = ReadableStream.from?.(['olá']) ?? new Blob(['olá']).stream().pipeThrough(new TextDecoderStream());
  console.log(await new Response(bytes.pipeThrough(new TextEncoderStream())).text());
})();

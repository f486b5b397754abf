const sink = new WritableStream(
  {
    write: (chunk) => new Promise((resolve) => setTimeout(() => resolve(console.log('stored', chunk)), 20)),
    close: () => console.log('closed'),
  },
  { highWaterMark: 2 },
);
(async () => {
  const writer = sink.getWriter();
  for (const chunk of 'abcd') {
    await writer.ready;
    writer.write(chunk);
    console.log('wrote', chunk, writer.desiredSize);
  }
  await writer.close();
  console.log('done');
})();

const headers = new Headers({ 'X-B': ' 1 ', 'x-a': '2' });
headers.append('X-b', '3');
console.log([...headers], headers.has('X-A'));
const request = new Request('https://example.com/a', { method: 'post', body: new URLSearchParams({ a: 'é' }) });
console.log(request.method, request.url, request.headers.get('content-type'), request.signal.aborted);
const nameOf = (attempt) => {
  try {
    attempt();
  } catch (error) {
    return error.name;
  }
};
console.log(
  nameOf(() => new Request('/a', { body: 'x' })),
  nameOf(() => new Response('', { status: 99 })),
  nameOf(() => new Response('x', { status: 204 })),
  nameOf(() => headers.set('a b', 'c')),
);
const copy = new Request(request);
console.log(request.bodyUsed, (await copy.formData()).get('a'), nameOf(() => copy.clone()));
const response = Response.json({ ok: 1 }, { status: 404 });
console.log(response.ok, response.headers.get('content-type'), await response.clone().text(), `${response}`);
const blob = await new Response(new Blob(['aç', new Uint8Array([33])], { type: 'text/x' })).blob();
console.log(blob.size, blob.type, await blob.slice(1).text());
const form = new FormData();
form.append('n', 1);
console.log([...(await new Response(form).formData())], Response.error().type);

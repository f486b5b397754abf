console.log([...new TextEncoder().encode('ação😀\ud800')].join(' '));
const decoder = new TextDecoder();
console.log(decoder.decode(new Uint8Array([97, 0xc3, 40, 0xf0, 0x9f, 98, 0xff])));
console.log(decoder.decode(new Uint8Array([0xc3]), { stream: true }) + decoder.decode(new Uint8Array([0xa7])));
console.log(['', 'a', 'ab', 'abc', 'ÿé'].map((text) => btoa(text)), atob(' YW Jj ZA== '), atob('YQ'));
for (const attempt of [() => btoa('€'), () => atob('a')]) {
  try {
    attempt();
  } catch (error) {
    console.log(error.name, error.code, error instanceof DOMException, error instanceof Error);
  }
}

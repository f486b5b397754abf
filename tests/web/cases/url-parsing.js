const base = 'https://ana:pw@Example.com:8080/a/b/c?x=1#top';
for (const text of ['', '?q=é', '#h', '../d', './', '/a/../../b/.', '//other.org:443/p q', 'http:\\\\x.org\\y', 'mailto:ana@x.org?subject=a', 'https:rel']) {
  console.log(new URL(text, base).href);
}
for (const text of ['/alone', 'http://', 'http://x:99999', 'http://a<b/']) console.log(text, URL.canParse(text));
const url = new URL(base);
console.log(url.origin, url.host, url.username, url.pathname, url.search, url.hash);
url.searchParams.append('city', 'São Paulo & co');
url.pathname = 'new path';
url.port = '443';
url.hash = '';
console.log(`${url}`, JSON.stringify({ url }));
url.search = 'b=2&a=1&b=3';
url.searchParams.sort();
console.log(url.search, url.searchParams.getAll('b'), url.searchParams.size);

const params = new URLSearchParams('?a=1&b=x+y&a=2&empty&bad=%zz%E9&=v');
console.log([...params]);
params.set('a', 9);
params.delete('bad');
console.log(params.toString(), params.has('a', '9'), params.get('none'));
console.log(`${new URLSearchParams({ q: "it's ~100%", n: 1 })}`, `${new URLSearchParams([['k', 'v']])}`);
console.log(Object.fromEntries(new URLSearchParams(params)));

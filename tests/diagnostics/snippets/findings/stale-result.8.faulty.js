// @runtime node
function quoteShipping(city, callback) {
  const [price, ms] = city === 'Manaus' ? [80, 400] : [15, 50];
  setTimeout(() => callback({ city, price }), ms);
}
let shipping = null;
function changeAddress(city) {
  console.log('address is now', city);
  quoteShipping(city, (quote) => {
    shipping = quote;
  });
}
changeAddress('Manaus');
setTimeout(changeAddress, 100, 'Santos');
setTimeout(() => console.log('charging', shipping.price, 'for', shipping.city), 800);

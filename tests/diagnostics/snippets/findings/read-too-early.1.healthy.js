// @route /api/quote 200 150ms {"text":"Keep going"}
let quote;
function getQuote() {
  if (quote !== undefined) return Promise.resolve(quote);
  return fetch("/api/quote")
    .then((res) => res.json())
    .then((data) => {
      quote = data.text;
      return quote;
    });
}
getQuote().then((text) => console.log("Quote of the day:", text));
setTimeout(() => getQuote().then((text) => console.log("Again:", text)), 500);

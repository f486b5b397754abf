// @route /api/quote 200 150ms {"text":"Keep going"}
function getQuote() {
  let quote;
  fetch("/api/quote")
    .then((res) => res.json())
    .then((data) => {
      quote = data.text;
    });
  return quote;
}
console.log("Quote of the day:", getQuote());

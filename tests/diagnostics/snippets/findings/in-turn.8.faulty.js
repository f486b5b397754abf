// @route /i18n/pt 200 200ms {"hi":"olá"}
// @route /i18n/es 200 220ms {"hi":"hola"}
// @route /i18n/fr 200 240ms {"hi":"salut"}
const languages = ['pt', 'es', 'fr'];
const dictionaries = new Map();
let i = 0;
while (i < languages.length) {
  const res = await fetch('/i18n/' + languages[i]);
  dictionaries.set(languages[i], await res.json());
  i++;
}
console.log('loaded', dictionaries.size, 'languages');

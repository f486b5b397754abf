// @runtime node
// @file bad.mjs await null; throw new TypeError('late');
// @file now.mjs throw new RangeError('now');
// @file uses.mjs import './now.mjs';
// @file lacks.mjs import { nothing } from './fine.mjs';
// @file fine.mjs export const some = 1;
for (const name of ['bad', 'bad', 'now', 'uses', 'now', 'lacks', 'fine']) {
  await import(`./${name}.mjs`).then(
    ({ some }) => console.log(name, some),
    (error) => console.log(name, error.name),
  );
}

// outcomes: 6
async function load(name) {
  for (const part of [1, 2]) {
    await (await fetch(`/${name}/${part}`)).json();
    console.log(name, part);
  }
}
load('a');
load('b');

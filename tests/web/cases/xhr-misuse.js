// @route /a 200 50ms text
const xhr = new XMLHttpRequest();
xhr.onload = () => console.log('never');
xhr.onabort = () => console.log('aborted');
xhr.onreadystatechange = () => xhr.readyState === 2 && xhr.abort();
for (const attempt of [() => xhr.send(), () => xhr.open('GET', '/a'), () => xhr.send(), () => xhr.send()]) {
  try {
    attempt();
  } catch (error) {
    console.log(error.name);
  }
}

const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
function upload(name) {
  return wait(200).then(() => console.log('uploaded', name));
}
Promise.resolve(['a.png', 'b.png', 'c.png'])
  .then((files) => {
    console.log('sending', files.length, 'files');
    Promise.all(files.map(upload));
  })
  .then(() => console.log('album published'));

function loadPhoto(number, callback) {
  setTimeout(() => callback("photo-" + number + ".jpg"), number === 1 ? 500 : 100);
}
let loaded = 0;
let progress = "0 loaded";
function preload(number) {
  console.log("preloading photo", number);
  loadPhoto(number, function (file) {
    loaded++;
    progress = loaded + " loaded";
    console.log(file, "-", progress);
  });
}
preload(1);
setTimeout(preload, 100, 2);

function loadPhoto(number, callback) {
  setTimeout(() => callback("photo-" + number + ".jpg"), number === 1 ? 500 : 100);
}
let shown = "nothing";
function goTo(number) {
  console.log("going to photo", number);
  loadPhoto(number, function (file) {
    shown = file;
    console.log("on screen:", shown);
  });
}
goTo(1);
setTimeout(goTo, 100, 2);

// @route /api/order 500 150ms {"error":"kitchen closed"}
function sendOrder() {
  return new Promise(function (resolve, reject) {
    const xhr = new XMLHttpRequest();
    xhr.open('POST', '/api/order');
    xhr.onload = function () {
      if (xhr.status >= 400) {
        reject(new Error('HTTP ' + xhr.status));
      }
      console.log('cart emptied');
      resolve(xhr.responseText);
    };
    xhr.onerror = reject;
    xhr.send();
  });
}
sendOrder().then(() => console.log('thanks!'), (e) => console.log(e.message));

// @route /api/order 200 600ms {"id":3}
function sendOrder(limit) {
  return new Promise(function (resolve, reject) {
    const timer = setTimeout(() => reject(new Error('too slow')), limit);
    const xhr = new XMLHttpRequest();
    xhr.open('GET', '/api/order');
    xhr.onload = function () {
      clearTimeout(timer);
      if (xhr.status >= 400) return reject(new Error('HTTP ' + xhr.status));
      resolve(JSON.parse(xhr.responseText));
    };
    xhr.onerror = reject;
    xhr.send();
  });
}
sendOrder(200).then((order) => console.log(order.id), (e) => console.log(e.message));

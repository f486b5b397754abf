console.log('third.js', document.readyState);

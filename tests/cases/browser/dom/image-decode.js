const img = new Image(4, 3);
img.src = 'data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7';
img.decode().then(() => { console.log(img.complete, img.width); return new Image().decode(); }).catch((error) => console.log(error.name));

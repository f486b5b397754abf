console.log(performance.now() > 0, new CustomEvent('x').timeStamp <= performance.now(), new MouseEvent('click', { button: 2 }).which);

// outcomes: 2
fetch('/a', {signal: AbortSignal.timeout(1000)}).then(() => console.log('ok'), e => console.log(e.name));

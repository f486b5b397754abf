// @html <form id="f"><input id="e" type="email" required><button id="go">Go</button><button id="draft" formnovalidate>Draft</button></form>
f.onsubmit = (event) => { event.preventDefault(); console.log('submit', event.submitter.id); };
e.oninvalid = () => console.log('invalid');
go.click();
draft.click();
e.value = 'ana@example.com';
f.requestSubmit(go);

// @html <input id="age" value="abc"><button id="send">Send</button>
// @at 100ms click #send
function validate(text) {
  if (!/^\d+$/.test(text)) throw new RangeError('age must be a number');
  return Number(text);
}
try {
  document.querySelector('#send').addEventListener('click', () => {
    console.log('age', validate(document.querySelector('#age').value));
  });
} catch (problem) {
  console.log('please fix the form:', problem.message);
}

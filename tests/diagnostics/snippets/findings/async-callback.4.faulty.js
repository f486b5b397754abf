// @html <input id="first" value="ana"><input id="last" value=""><button id="send">Send</button>
// @at 100ms click #send
function validate(value) {
  return new Promise((resolve) => setTimeout(() => resolve(value !== ""), 60));
}
document.querySelector("#send").addEventListener("click", () => {
  const fields = Array.from(document.querySelectorAll("input"));
  const valid = fields.every(async (field) => await validate(field.value));
  console.log(valid ? "Form sent" : "Please fill in every field");
});

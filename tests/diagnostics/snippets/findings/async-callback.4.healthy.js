// @html <input id="first" value="ana"><input id="last" value="">
// @at 100ms type #last s
function validate(value) {
  return new Promise((resolve) => setTimeout(() => resolve(value !== ""), 60));
}
document.querySelectorAll("input").forEach((field) => {
  field.addEventListener("input", async () => {
    const valid = await validate(field.value);
    console.log(field.id, valid ? "looks good" : "is empty");
  });
});

// @html <button id="open">Open</button><p id="status"></p>
// @route /api/report 404 150ms {"error":"not found"}
// @at 100ms click #open
const label = document.querySelector("#status");
function request(url) {
  return new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    xhr.open("GET", url);
    xhr.onload = () => {
      if (xhr.status === 200) resolve(xhr.responseText);
    };
    xhr.onerror = () => reject(new Error("network"));
    xhr.send();
  });
}
document.querySelector("#open").addEventListener("click", async () => {
  label.textContent = "Loading...";
  try {
    label.textContent = await request("/api/report");
  } catch (err) {
    label.textContent = "Failed: " + err.message;
  }
  console.log(label.textContent);
});

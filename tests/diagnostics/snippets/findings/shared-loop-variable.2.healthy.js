// @html <button id="red">Red</button><button id="green">Green</button><button id="blue">Blue</button>
// @at 100ms click #red
// @at 200ms click #green
const colours = ["red", "green", "blue"];
var count = 0;
for (var colour of colours) {
  count++;
  document.getElementById(colour).onclick = (event) => {
    console.log("You picked", event.target.id, "out of", count, "colours");
  };
}

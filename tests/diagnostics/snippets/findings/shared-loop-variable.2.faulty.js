// @html <button id="red">Red</button><button id="green">Green</button><button id="blue">Blue</button>
// @at 100ms click #red
// @at 200ms click #green
const colours = ["red", "green", "blue"];
for (var colour of colours) {
  document.getElementById(colour).onclick = () => {
    console.log("You picked", colour);
  };
}

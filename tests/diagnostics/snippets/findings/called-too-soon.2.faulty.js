// @html <button id="like">Like</button>
// @at 200ms click #like
// @at 400ms click #like
class LikeButton {
  constructor(element) {
    this.likes = 0;
    element.addEventListener("click", this.like());
  }
  like() {
    this.likes += 1;
    console.log("likes:", this.likes);
  }
}
new LikeButton(document.getElementById("like"));

class Library {
  branches = [{ name: "Centre", ms: 150 }, { name: "Harbour", ms: 60 }];
  firstToAnswer(title) {
    return new Promise((resolve) => {
      for (const branch of this.branches) {
        setTimeout(() => resolve({ title, branch: branch.name }), branch.ms);
      }
    });
  }
}
new Library()
  .firstToAnswer("Iracema")
  .then((book) => console.log("Pick up", book.title, "at", book.branch));

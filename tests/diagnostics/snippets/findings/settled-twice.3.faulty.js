class Library {
  books = [{ title: "Iracema" }, { title: "Dom Casmurro" }];
  find(title) {
    return new Promise((resolve, reject) => {
      setTimeout(() => {
        for (const book of this.books) {
          if (book.title === title) resolve(book);
        }
        console.log("Sorry, we do not have", title);
        reject(new Error("not found"));
      }, 100);
    });
  }
}
new Library().find("Iracema").then((book) => console.log("Here is", book.title));

function again() {
  Promise.resolve().then(again);
}
again();

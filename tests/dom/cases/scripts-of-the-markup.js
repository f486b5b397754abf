// @html <p id="out">here</p> <script>var early = out.textContent; queueMicrotask(() => (early += ' already'))</script>
console.log('snippet', early);
addEventListener('DOMContentLoaded', () => console.log('parsed'));

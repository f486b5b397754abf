const wait = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));
async function main() {
  try {
    const user = await wait(100, { id: 7 });
    const posts = await wait(100, [user.id]);
    console.log(posts);
  } catch (error) {
    console.log(error);
  }
}
main();

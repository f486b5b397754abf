// @route /api/profile fail 120ms
async function getProfile() {
  try {
    return await fetch("/api/profile").then((res) => res.json());
  } catch (err) {
    return { name: "Guest" };
  }
}
getProfile().then((profile) => {
  console.log("Hello,", profile.name);
});

const upload = (name) => new Promise((r) => setTimeout(r, name.length * 20));
async function uploadAll(photos) {
  photos.forEach(async (photo) => {
    await upload(photo);
    console.log("uploaded", photo);
  });
  console.log("All photos are uploaded");
}
uploadAll(["cat.png", "beach.png", "family.png"]);

const upload = (name) => new Promise((r) => setTimeout(r, name.length * 20));
async function uploadAll(photos) {
  const jobs = [];
  photos.forEach((photo) => {
    jobs.push((async () => {
      await upload(photo);
      console.log("uploaded", photo);
    })());
  });
  await Promise.all(jobs);
  console.log("All photos are uploaded");
}
uploadAll(["cat.png", "beach.png", "family.png"]);

// @route /api/songs 200 200ms ["Asa Branca","Carinhoso"]
class Playlist {
  constructor() {
    this.songs = [];
    fetch('/api/songs')
      .then((res) => res.json())
      .then((songs) => { this.songs = songs; });
  }
  describe() {
    return `${this.songs.length} songs: ${this.songs.join(', ')}`;
  }
}
const playlist = new Playlist();
console.log(playlist.describe());

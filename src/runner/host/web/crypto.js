// Drawn from the seeded `Math.random`, so that a run repeats.

const { random } = Math;

export const crypto = {
  getRandomValues(array) {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let i = 0; i < bytes.length; i++) bytes[i] = random() * 256;
    return array;
  },

  randomUUID() {
    return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (digit) =>
      Math.floor(digit === 'x' ? random() * 16 : 8 + random() * 4).toString(16),
    );
  },
};

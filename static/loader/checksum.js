/**
 * SHA-256 in base 64. The browser works it out off the main thread.
 * @param {BufferSource} bytes
 */
export async function checksum(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}

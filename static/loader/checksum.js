/**
 * SHA-256 in base 64.
 * @param {BufferSource} bytes
 */
export async function checksum(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}

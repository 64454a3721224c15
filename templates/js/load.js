/**
 * Fetches a JSON file that the build wrote.
 * @param {string} address
 * @param {RequestCache} cache
 */
export async function load(address, cache = "default") {
  const response = await fetch(address, { cache });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.json();
}

/** `1,440`, as all three languages write it. `Intl` would add a quarter of Node's own start to the first guess. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
